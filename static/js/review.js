// The review's arrow keys, and what a swap must not lose. Every step is also a plain link.
const STEPS = { ArrowLeft: "step-back", ArrowRight: "step-on" };

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = document.getElementById(STEPS[event.key]);
  if (!link?.href) return;
  event.preventDefault();
  link.click();
});

addEventListener("htmx:afterSettle", ({ detail }) => {
  if (detail.boosted && document.activeElement === document.body) {
    document.getElementById("step-name").focus({ preventScroll: true });
  }
});

// A step that cannot be swapped in is loaded as a page, which says what is wrong.
for (const failure of ["sendError", "responseError", "timeout"]) {
  addEventListener(`htmx:${failure}`, ({ detail }) => {
    if (detail.elt.href) location.assign(detail.elt.href);
    else if (detail.xhr.status === 404) location.reload();
  });
}
