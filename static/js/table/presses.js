// Which presses count. The tail of a double tap must not land on what has taken a button's place.
import { $, emit, isOff, now, on, openPopup, phase, say, skip } from "./page.js";
import { state } from "./requests.js";

const BURST_MS = 400; // presses this close together are one gesture
const SKIPPING_MS = 800; // the same, for taps on the felt
const FINGER_PX = 32;
const CONTROL = "button, a, label, input, summary, #backdrop";
const MOVE = "#hand, .summary footer, #send-bid, #nil, #rest, .blind";

export const press = { stray: false };
let last = {};
let first = {};
let changedAt = 0;

export function notePress(event) {
  const { clientX: x, clientY: y, target } = event;
  const next = { at: now(), x, y, control: target.closest(CONTROL), move: target.closest(MOVE) };
  const skipping = !first.control && first.x !== undefined;
  const bothKeys = x === undefined && last.x === undefined;
  const sameSpot = bothKeys || Math.hypot(x - last.x, y - last.y) < FINGER_PX;
  const soon = next.at - last.at < (skipping ? SKIPPING_MS : BURST_MS);
  if (!soon || !(sameSpot || (next.move && last.move))) first = next;
  const repeats = next.control === first.control || (next.control?.id === "undo" && first.control?.id === "undo");
  press.stray = !repeats && first.at < changedAt && (skipping || next.at - changedAt < 2 * BURST_MS);
  last = next;
}

export function forgetPresses() {
  [press.stray, last] = [false, {}];
}

on("table:shown", () => openPopup() || (changedAt = now()));
on("table:covered", () => (changedAt = now()));
on("pointerdown", (event) => event.isPrimary && !event.button && notePress(event), true);
on("mousedown", (event) => press.stray && event.preventDefault(), true); // or it would take the focus

on("pointerup", ({ target, button }) => {
  if (button || press.stray || last.control || openPopup() || !target.closest(".felt")) return;
  skip();
});

function explain(word) {
  const line = $(`[data-word=${word}], #word-${word}`).textContent; // a table's own comes first;
  if ($("#message").textContent === line) return skip();
  say(line);
  $("#voice").classList.toggle("in-front", line.length > 160);
  emit("table:reading");
}

function refuse(card) {
  say($("#hand").dataset.why);
  card.classList.add("refused");
  card.onanimationend = () => card.classList.remove("refused");
}

on("click", (event) => {
  const control = event.target.closest("#table :is(button, a, [type=submit])");
  if (press.stray && event.isTrusted) {
    press.stray = false; // a screen reader's click comes with no press
  } else if (!control) {
    return;
  } else if (control.name === "ord") {
    explain(control.value);
  } else if (control.name === "step") {
    emit("table:step", Number(control.value));
  } else if (state.changing && !control.dataset.opens && !control.matches(".summary a")) {
    if (control.id === "undo") state.undosOwed++;
  } else if (isOff(control)) {
    if (control.name === "card" && (phase() !== "wait" || !event.detail)) refuse(control);
  } else {
    return control.name === "card" && emit("table:card", control);
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
