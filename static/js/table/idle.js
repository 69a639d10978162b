// How often a page that waits for friends asks for news.

// The wait between two looks, until the page has been idle for so long. All are milliseconds.
const GAPS = [[120_000, 700], [600_000, 2000], [Infinity, 5000]];
const HIDDEN_MS = 5000;

let stirredAt = performance.now();

export const stir = () => (stirredAt = performance.now());

export function gap() {
  const idle = performance.now() - stirredAt;
  const [, usual] = GAPS.find(([until]) => idle < until);
  return document.hidden ? Math.max(HIDDEN_MS, 3 * usual) : usual;
}

// A visitor who comes back must not wait out a long gap.
export function onReturn(look) {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    stir();
    look();
  });
}

for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, stir, true);
