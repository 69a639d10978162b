// Copies or shares a result or a link. Without this script, the text is there to be selected.
{
  const byId = (id) => document.getElementById(id);

  function offer() {
    for (const [id, works] of Object.entries({ kopier: true, del: navigator.share, nudge: true })) {
      if (byId(id)) byId(id).hidden = !works;
    }
  }
  offer();
  document.addEventListener("table:shown", offer); // a puzzle's text comes with its solution

  async function copy(field, status) {
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = "Kopieret.";
    } catch {
      // There is no clipboard API without HTTPS.
      field.select();
      status.textContent = document.execCommand("copy") ? "Kopieret." : "Kopiér den markerede tekst.";
    }
  }

  // Closing the share sheet rejects the promise, and is no error.
  const share = (field) => navigator.share({ text: field.value }).catch(() => {});

  document.addEventListener("click", ({ target }) => {
    const text = document.querySelector("#deletekst, #invitation, #key");
    const pressed = target.closest("button")?.id;
    if (pressed === "kopier") copy(text, byId("delestatus"));
    if (pressed === "del") share(text);
    if (pressed === "nudge") (navigator.share ? share : copy)(byId("reminder"), byId("nudged"));
  });
}
