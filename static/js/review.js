// The review's arrow keys, and what a swap must not lose. Every step is also a plain link.
const STEPS = { ArrowLeft: "step-back", ArrowRight: "step-on" };
let pressedMeanwhile;

function step(key) {
  const link = document.getElementById(STEPS[key]);
  if (link?.href) link.click();
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!document.getElementById(STEPS[event.key])) return;
  event.preventDefault();
  if (!document.querySelector("a.htmx-request")) step(event.key);
  else if (!event.repeat) pressedMeanwhile = event.key;
});

addEventListener("htmx:afterSettle", ({ detail }) => {
  if (!detail.boosted) return;
  if (document.activeElement === document.body) {
    document.getElementById("step-name").focus({ preventScroll: true });
  }
  // Later, since htmx holds its lock on the review until this event is over.
  setTimeout(step, 0, pressedMeanwhile);
  pressedMeanwhile = undefined;
});

// A step that cannot be swapped in is loaded as a page, which says what is wrong.
for (const failure of ["sendError", "responseError", "timeout"]) {
  addEventListener(`htmx:${failure}`, ({ detail }) => {
    if (detail.elt.href) location.assign(detail.elt.href);
    else if (detail.xhr.status === 404) location.reload();
  });
}
