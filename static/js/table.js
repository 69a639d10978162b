// Requests, focus, keys and drag at the table. The rules and the words of the game are the server's.
(() => {
  "use strict";

  const RETRY_MS = 1500;
  const BURST_MS = 400; // presses this close together are one gesture
  const TAP_SLOP = 10;
  const OFFLINE = "Forbindelsen er væk. Vi prøver igen af os selv …";

  const $ = (selector) => document.querySelector(selector);
  const on = (type, listener, options) => document.addEventListener(type, listener, options);
  const table = () => $("#table");
  const phase = () => table().dataset.phase;
  const openPopup = () => $(".popup:popover-open");
  const isOff = (element) => element.getAttribute("aria-disabled") === "true";

  function announce(text) {
    if (!text) return;
    const log = $("#announcer");
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.children.length > 8) log.firstChild.remove();
  }

  function say(text) {
    const message = $("#message");
    if (message.textContent !== text) announce(text);
    message.textContent = text;
    message.dataset.tone = "note";
  }

  // Requests. One change is under way at a time, and a poll gives way to the player.

  let changing = false;
  let pointerDown = false;
  let displayUnsent = false;
  let retry;
  let noteAfterRenewal;

  const isPoll = (detail) => detail.requestConfig.elt.id === "table";
  const pollMustWait = () => changing || pointerDown || openPopup();
  const renew = () => htmx.ajax("GET", table().dataset.address, { source: "#stage" });

  on("htmx:beforeRequest", (event) => {
    const { detail } = event;
    if (detail.target.id !== "table") return;
    if (isPoll(detail) ? pollMustWait() : changing) return event.preventDefault();
    if (isPoll(detail)) return;
    changing = true;
    clearTimeout(retry);
    if (detail.elt.id === "display-form") displayUnsent = false;
    if (detail.elt.id === "hand") noteFlight(detail.requestConfig.triggeringEvent.submitter);
    detail.xhr.addEventListener("loadend", () => {
      changing = false;
      $(".sent")?.classList.remove("sent");
      if (displayUnsent) $("#display-form").requestSubmit();
    });
  });

  function recover(detail, text) {
    say(text);
    // A poll comes again by itself. A lost change is never sent twice: the true table is fetched.
    if (!isPoll(detail)) retry = setTimeout(renew, RETRY_MS);
  }
  on("htmx:sendError", ({ detail }) => recover(detail, OFFLINE));
  on("htmx:timeout", ({ detail }) => recover(detail, OFFLINE));
  on("htmx:responseError", ({ detail }) => {
    const { xhr } = detail;
    const plain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    const text = (plain && xhr.responseText) || "Noget gik galt hos os. Prøv igen om lidt.";
    if (xhr.status >= 500 || detail.requestConfig.elt.id === "stage") recover(detail, text);
    else say(text);
  });
  on("table:renew", () => {
    retry = setTimeout(() => {
      noteAfterRenewal = $("#message").textContent;
      renew();
    }, BURST_MS);
  });

  // Swaps.

  let before = {};
  let flight;
  let swappedAt = 0;

  function noteFlight(card) {
    flight = card.firstElementChild.getBoundingClientRect();
    card.classList.add("sent");
  }

  function startFlight() {
    const landed = $(".trick.fresh .from-0:last-child");
    if (flight && landed) {
      landed.style.setProperty("--start", "none");
      const [from, to] = [flight, landed.getBoundingClientRect()];
      const x = from.x + from.width / 2 - to.x - to.width / 2;
      const y = from.y + from.height / 2 - to.y - to.height / 2;
      landed.style.setProperty("--start", `translate(${x}px,${y}px) scale(${from.width / to.width})`);
    }
    flight = null;
  }

  on("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "table") return;
    if (detail.xhr.getResponseHeader("HX-Retarget")) Object.assign(detail, { shouldSwap: true, isError: false });
    if (isPoll(detail) && pollMustWait()) detail.shouldSwap = false;
    if (detail.xhr.status === 204 && $("#message").textContent === OFFLINE) retry = setTimeout(renew);
    const focused = document.activeElement;
    before = { phase: phase(), hadFocus: table().contains(focused), card: cards().indexOf(focused) };
  });

  on("htmx:afterSwap", ({ target }) => {
    if (target.id === "score-sheet-rows") return $("#score-sheet").showPopover();
    if (target.id !== "table") return;
    swappedAt = performance.now();
    table().toggleAttribute("data-same-phase", phase() === before.phase);
    // Lays the cards out under their old classes, so that they glide to their new ones.
    table().getBoundingClientRect();
    startFlight();
    announce(table().dataset.say);
    if (noteAfterRenewal) say(noteAfterRenewal);
    noteAfterRenewal = null;
  });
  // Not before, since the cards have their old classes until then, the tip's mark among them.
  on("htmx:afterSettle", ({ target }) => target.id === "table" && keepFocus());

  // Focus.

  const cards = () => [...document.querySelectorAll("#hand button")];
  const legalCards = () => cards().filter((card) => !isOff(card));
  const focus = (element) => element?.focus({ preventScroll: true });
  const mainControl = () =>
    $("#play-on") || $("#table button.tipped") || $("[data-focus]") || legalCards()[0];

  function keepFocus() {
    if (!before.hadFocus || openPopup()) return;
    const now = document.activeElement;
    const resting = now === table() || !table().contains(now) || (now.name === "card" && isOff(now));
    const nearest = legalCards().find((card) => cards().indexOf(card) >= before.card);
    if ($("#play-on") || $("#table .tipped")) focus(mainControl());
    else if (resting) focus(nearest || mainControl() || table());
  }

  on("toggle", ({ target, newState }) => {
    const lost = document.activeElement === document.body || target.contains(document.activeElement);
    if (!target.popover) return;
    if (newState === "open") focus(target.querySelector(".close"));
    else if (lost) focus($(`#show-${target.id}`));
  }, true);

  // Presses. The tail of a burst must not land on whatever a swap has put under the finger.

  let pressedAt = -Infinity;
  let burstBegan = 0;
  let strayPress = false;

  function notePress() {
    const now = performance.now();
    if (now - pressedAt > BURST_MS) burstBegan = now;
    strayPress = burstBegan < swappedAt && now - swappedAt < 2 * BURST_MS;
    pressedAt = now;
  }

  function changeBid(step) {
    const field = $("#bid");
    field.value = Math.max(0, Math.min(13, Math.round(Number(field.value)) + step));
    field.classList.remove("tipped");
    announce(`Bud: ${field.value}`);
    warnOfOverbid();
  }

  function warnOfOverbid() {
    const warning = $("#overbid");
    const reached = Number($("#bid").value) > Number($("#bidding").dataset.most);
    if (warning?.classList.toggle("reached", reached)) announce(warning.textContent);
  }

  let swallowClick = false;

  on("click", (event) => {
    const control = event.target.closest("#table :is(button, a):not(.close)");
    if (!control) return;
    const pointed = event.detail > 0;
    const isMove = control.closest("#hand, .summary") || control.matches("#send-bid, #nil");
    const step = { fewer: -1, more: 1 }[control.id];
    if ((pointed && swallowClick) || (isMove && strayPress)) {
      // Nothing: the press closed a popup, ended a drag, or was the tail of a burst.
    } else if (isOff(control)) {
      if (control.name === "card" && (phase() !== "wait" || !pointed)) refuse(control);
    } else if (step) {
      changeBid(step);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }, true);

  function refuse(card) {
    say($("#hand").dataset.why);
    card.classList.add("refused");
    card.onanimationend = () => card.classList.remove("refused");
  }

  on("input", ({ target }) => target.id === "bid" && warnOfOverbid());

  on("change", ({ target }) => {
    if (!target.closest("#display")) return;
    const form = $("#display-form");
    document.documentElement.dataset.theme = form.elements.theme.value;
    document.documentElement.toggleAttribute("data-four-colours", form.elements.four_colours.checked);
    displayUnsent = true;
    form.requestSubmit();
  });

  // Drag. A card plays when it is let go far enough up; otherwise it slides back.

  let drag;

  on("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    if (event.target.closest("#hand, .summary, #send-bid, #nil")) notePress();
    pointerDown = true;
    swallowClick = Boolean(openPopup());
    const card = event.target.closest("#hand .lit");
    drag = card && !swallowClick && !strayPress ? { card, x: event.clientX, y: event.clientY } : null;
  });

  on("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    drag.moved ||= Math.hypot(x, y) > TAP_SLOP;
    if (!drag.moved) return;
    drag.far = -y > drag.card.firstElementChild.clientHeight * 0.5;
    drag.card.classList.add("dragged");
    drag.card.classList.toggle("will-play", drag.far);
    drag.card.style.translate = `${x}px ${y}px`;
  });

  function release(event) {
    pointerDown = false;
    const { card, moved, far } = drag || {};
    drag = null;
    if (!moved) return;
    swallowClick = true;
    if (far && event.type === "pointerup" && card.isConnected) {
      card.click(); // htmx sends the button that was clicked, whatever submitted the form
      on("htmx:afterRequest", () => putBack(card), { once: true });
    } else {
      putBack(card);
    }
  }
  function putBack(card) {
    card.classList.remove("dragged", "will-play");
    card.style.translate = "";
  }
  on("pointerup", release);
  on("pointercancel", release);
  on("contextmenu", release);
  // Chromium takes a quick drag for a fling despite touch-action, and spends the next tap on stopping it.
  $("#stage").addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault(), { passive: false });

  // Keys. They work from anywhere while the table is in view, except in other fields and popups.

  function tableInView() {
    const { top, bottom, height } = table().getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) * 0.6;
  }

  function chooseCard(step) {
    const legal = legalCards();
    const place = legal.indexOf(document.activeElement);
    focus(legal.at(place < 0 ? Math.min(step, 0) : (place + step) % legal.length));
  }

  function actionFor(event) {
    const { target, key } = event;
    const letter = key.toLowerCase();
    const press = (selector) => $(selector) && (() => $(selector).click());
    if ($("#play-on")) return key === "Escape" && press("#play-on");
    if (event.ctrlKey || event.metaKey) return letter === "z" && !event.shiftKey && press("#undo");
    if (letter === "t" || letter === "n") {
      return $("[name=letter_keys]").checked && press(letter === "t" ? "#tip" : "#nil");
    }
    if (key === "Enter" && !target.closest("a, button, input, summary")) {
      return () => (phase() === "play" && !$("#hand .tipped") ? chooseCard(1) : mainControl()?.click());
    }
    const step = !event.shiftKey && { ArrowLeft: -1, ArrowRight: 1, ArrowDown: -1, ArrowUp: 1 }[key];
    if (step && phase() === "bid") {
      return () => {
        changeBid(step);
        if (target.id !== "bid") focus($("#send-bid"));
      };
    }
    return step && phase() === "play" && /Left|Right/.test(key) && (() => chooseCard(step));
  }

  on("keydown", (event) => {
    const { target, key } = event;
    const typing = target.id !== "bid" && target.closest("input, textarea, select, [contenteditable]");
    if (!key || typing || event.altKey || openPopup() || !tableInView()) return;
    const action = actionFor(event);
    const activates = key === "Enter" || key === " ";
    if (activates && !event.repeat) notePress();
    else if (!activates) [strayPress, pressedAt] = [false, -Infinity];
    // A key that is held down makes one move.
    const held = event.repeat && !key.startsWith("Arrow") && (action || (activates && target.closest("#table")));
    // Enter after T is meant for the tip, which is not there yet.
    const early = activates && $("[data-tip-pending]") && (action || target.closest("#hand, #bidding"));
    if (action || held || early) event.preventDefault();
    if (action && !held && !early) action();
  });
})();
