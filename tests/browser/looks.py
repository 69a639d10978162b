"""Screen sizes, and the accessibility check."""

from axe_playwright_python.sync_playwright import Axe

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
LANDSCAPE = {"width": 667, "height": 375}
DESKTOP = {"width": 1440, "height": 900}

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_accessible(page):
    results = Axe().run(page, options={"runOnly": STANDARDS, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
