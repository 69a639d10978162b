// Shows the frames that the table carries as templates, each after the last one's pause. The
// server is asked only when they run out while Svær thinks.
import { $, announce, emit, legalCards, now, on, openPopup, table, unsay } from "./page.js";
import { isLook, state } from "./requests.js";

const LONE_CARD_MS = 450;
const READING_MS = 5000;

// The wait between looks. The longer Svær takes, the less often it is asked. A move is seldom late
// but on a busy server, where every look takes time from Svær.
const shortestGap = () => ("tipPending" in table().dataset ? 80 : 200);
export const looks = { gap: (waited) => Math.max(shortestGap(), Math.min(waited / 3, 1000)) };

let timer;
let due; // when the next frame is to be shown, or undefined while the table waits for its player
let lookAt;
let firstLookAt;
let looking;
let overtaken; // a look that was under way when a change was sent, and so tells of an older table
let lookFailed;
let roundTrip = 0;
let cardSentAt;
let pointerDown = false;

function begin() {
  const { pause, lone } = table().dataset;
  const playsItself = lone && ["frame", "visning"].includes(state.cause);
  // The player's card has lain on the felt since the tap, so that much of its pause is over.
  const spent = cardSentAt && !$(".trick .wins") ? Math.min(now() - cardSentAt, 0.8 * pause) : 0;
  due = pause ? now() + Number(pause) - spent : playsItself ? now() + LONE_CARD_MS : undefined;
  lookAt = firstLookAt = Math.max(due - roundTrip - 30, now());
  cardSentAt = undefined;
  if (pause) table().style.setProperty("--pause", `${pause}ms`);
  clearTimeout(timer);
  timer = setTimeout(tick);
}

function tick() {
  clearTimeout(timer);
  if (due === undefined) return;
  const next = $("#table > template");
  const asks = !next && table().dataset.pause;
  if (asks && looking) return;
  const left = (asks ? lookAt : due) - now();
  const held = state.changing || (!asks && (pointerDown || openPopup()));
  if (left > 0 || held) timer = setTimeout(tick, left > 0 ? left : 50);
  else if (asks) look();
  else if (next) show(next);
  else playLoneCard();
}

function playLoneCard() {
  due = undefined;
  legalCards()[0].click();
}

function show(template) {
  const frame = template.content.firstElementChild; // a whole table, or the parts that change
  const whole = frame.id === "table";
  template.remove();
  state.cause = "frame";
  emit("table:leaving");
  Object.assign(table().dataset, frame.dataset);
  for (const part of whole ? [frame] : frame.children) {
    htmx.swap(`#${part.id}`, part.outerHTML, { swapStyle: "outerHTML" });
  }
  if (!whole) emit("table:shown");
}

export function look() {
  if (looking) return;
  const { address, shown } = table().dataset;
  htmx.ajax("GET", address, { source: "#announcer", target: "#table", swap: "outerHTML", values: { vist: shown } });
}

on("htmx:beforeRequest", ({ detail }) => {
  const { xhr } = detail;
  const sentAt = now();
  xhr.addEventListener("load", () => (roundTrip = Math.min(now() - sentAt, 600)));
  if (!isLook(detail)) return;
  looking = xhr;
  xhr.addEventListener("loadend", () => {
    looking = null;
    if (xhr === overtaken) return tick();
    const noNews = xhr.status === 204;
    if (noNews && lookFailed) unsay();
    lookFailed = !noNews && xhr.status !== 200;
    lookAt = now() + (noNews ? looks.gap(now() - firstLookAt) : 1000);
    tick();
  });
});
// Aborting it instead would have htmx log errors.
on("htmx:beforeOnLoad", (event) => event.detail.xhr === overtaken && event.preventDefault());
on("table:frames", ({ detail: frames }) => {
  table().querySelectorAll("template").forEach((old) => old.remove());
  table().append(frames);
  due ??= now(); // a shared table has news on its player's own turn too
  tick();
});
on("table:sent", ({ detail }) => {
  overtaken = looking;
  cardSentAt = detail.cause === "traek" && table().dataset.phase === "play" ? now() : undefined;
});
on("table:shown", () => {
  announce(table().dataset.say);
  begin();
});
on("table:skip", () => {
  due &&= now();
  tick();
});
on("table:reading", () => (due &&= now() + READING_MS));
// A control must not be replaced between a press and its release.
on("pointerdown", () => (pointerDown = true), true);
for (const type of ["pointerup", "pointercancel", "contextmenu"]) on(type, () => (pointerDown = false), true);

// Only then has htmx read its settings, and do the later scripts listen.
on("DOMContentLoaded", begin);
