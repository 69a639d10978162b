// A phone keeps the page for days, and Back may show it as it was before the match.
{
  const A_WHILE_MS = 60_000;
  const shownAt = Date.now();
  const renew = () => navigator.onLine && location.reload();

  addEventListener("pageshow", (event) => event.persisted && renew());
  document.addEventListener("visibilitychange", () => !document.hidden && Date.now() - shownAt > A_WHILE_MS && renew());
}
