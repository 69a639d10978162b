// The menu opens and closes by itself. This closes it when one has plainly moved on.
{
  const menu = document.getElementById("menu");
  const close = () => menu.removeAttribute("open");

  menu.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !menu.contains(relatedTarget) && close());
  addEventListener("pagehide", close);
  // Before the table's own keys, which must not play a card behind the menu.
  addEventListener("keydown", (event) => {
    if (!menu.open) return;
    event.stopPropagation();
    if (event.key !== "Escape") return;
    close();
    menu.querySelector("summary").focus();
  }, true);
}
