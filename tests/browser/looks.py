"""Screen sizes, and checks of what can be seen and reached."""

from axe_playwright_python.sync_playwright import Axe

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
LANDSCAPE = {"width": 667, "height": 375}
DESKTOP = {"width": 1440, "height": 900}

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

# For each control: does a tap at the corners of a 24 px square in its middle reach it?
UNREACHABLE = """controls => controls.filter(control => {
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return [[-11, -11], [11, -11], [-11, 11], [11, 11]].some(
    ([dx, dy]) => !control.contains(document.elementFromPoint(x + dx, y + dy)));
}).map(control => control.id || control.textContent)"""

# The cards whose rank or suit sign lies under something else.
COVERED = """cards => cards.filter(card => [[16, 20], [16, 50]].some(([x, y]) => {
  const spot = new DOMPoint(x, y).matrixTransform(card.firstElementChild.getScreenCTM());
  return !card.contains(document.elementFromPoint(spot.x, spot.y));
})).map(card => card.value)"""

# The parts that reach outside the screen, or that have to be scrolled.
OUT_OF_SIGHT = """parts => parts.filter(part => {
  const box = part.getBoundingClientRect();
  return box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1
    || (part.matches(".summary") && part.scrollHeight > part.clientHeight + 1);
}).map(part => part.className)"""


def assert_accessible(page):
    results = Axe().run(page, options={"runOnly": STANDARDS, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
