// A card's way from the hand to the felt: the drag, and the flight, which waits for no answer.
import { $, now, on } from "./page.js";
import { press } from "./presses.js";

const TAP_SLOP = 10;
const FLIGHT = { duration: 260, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let flight;

function fly(landed) {
  landed.classList.add("flown");
  if (stillness.matches) return;
  const [from, to] = [flight.from, landed.getBoundingClientRect()];
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const transform = [`translate(${x}px,${y}px) scale(${from.width / to.width})`, "none"];
  landed.animate({ transform }, FLIGHT).currentTime = now() - flight.began;
}

on("table:card", ({ detail: card }) => {
  const image = card.firstElementChild;
  const copy = Object.assign(document.createElement("li"), { className: "from-0" });
  flight = { card, copy, from: image.getBoundingClientRect(), began: now() };
  copy.setAttribute("aria-hidden", "true");
  copy.append(image.cloneNode(true));
  $(".trick").classList.remove("fresh");
  $(".trick").append(copy);
  card.classList.add("sent");
  fly(copy);
});

on("table:shown", () => {
  const landed = $(".trick.fresh .from-0:last-child");
  if (flight && landed) fly(landed);
});

on("table:idle", () => {
  flight?.copy.remove();
  if (flight) putBack(flight.card);
  flight = null;
});

// A card plays when it is let go far enough up; otherwise it slides back.

let drag;

function putBack(card) {
  card.classList.remove("sent", "dragged", "will-play");
  card.style.translate = "";
}

on("pointerdown", (event) => {
  if (!event.isPrimary || event.button) return;
  const card = event.target.closest("#hand .lit");
  drag = card && !press.stray ? { card, x: event.clientX, y: event.clientY } : null;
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
  const { card, moved, far } = drag || {};
  drag = null;
  if (!moved) return;
  press.stray = true; // a mouse's click follows
  if (far && event.type === "pointerup" && card.isConnected) card.click();
  if (flight?.card !== card) putBack(card);
}
for (const type of ["pointerup", "pointercancel", "contextmenu"]) on(type, release);
// Chromium takes a quick drag for a fling despite touch-action, and spends the next tap on stopping it.
$("#stage").addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault(), { passive: false });
