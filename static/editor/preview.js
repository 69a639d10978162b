// The admin's live preview. Without it, the preview button opens the same page in a new tab.
(() => {
  const button = document.getElementById("preview-button");
  const frame = document.getElementById("preview");
  const failed = document.getElementById("preview-failed");
  let timer;
  let latest = 0;

  async function fetchPreview() {
    const options = { method: "POST", body: new FormData(button.form), redirect: "manual" };
    const response = await fetch(button.formAction, options).catch(() => null);
    return response?.ok ? response.text() : null;
  }

  async function refresh() {
    const mine = ++latest;
    const html = await fetchPreview();
    if (mine !== latest) return;
    failed.hidden = html !== null;
    if (html === null) return;
    const shown = frame.contentDocument?.querySelector("main");
    // Swapping the text alone keeps the place that the editor has scrolled to.
    if (shown) shown.replaceWith(new DOMParser().parseFromString(html, "text/html").querySelector("main"));
    else frame.srcdoc = html;
  }

  button.hidden = true;
  frame.hidden = false;
  button.form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, 400);
  });
  refresh();
})();
