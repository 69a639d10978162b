"""Plays rounds in Chromium over a slow network, and times the frames against their pauses.

python -m benchmarks.pace [--latency 300] [--level medium] [--rounds 3]
"""

import argparse
import shutil
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from harness.stacks import SingleServer

# When each frame is shown, and its pause. A card of the player's is shown at the tap.
RECORDER = """() => {
  window.log = [];
  let tapped;
  document.addEventListener("table:card", () => (tapped = performance.now()));
  document.addEventListener("table:shown", () => {
    const held = document.querySelector(".trick .wins");
    const { pause } = document.querySelector("#table").dataset;
    window.log.push([(!held && tapped) || performance.now(), Number(pause)]);
    tapped = undefined;
  });
}"""
NEXT_PRESS = "#send-bid, #onward, #hand .lit"


def play(page: Page, rounds: int) -> None:
    for _ in range(15 * rounds):
        page.wait_for_selector("#table:not([data-phase=wait])")
        page.wait_for_timeout(450)
        shown = page.query_selector("#table")
        assert shown
        page.locator(NEXT_PRESS).first.click()
        shown.wait_for_element_state("hidden")
    page.wait_for_selector("#table:not([data-phase=wait])")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--latency", type=int, default=300, help="ms, for a round trip")
    parser.add_argument("--level", choices=["easy", "medium", "hard"], default="medium")
    parser.add_argument("--rounds", type=int, default=3)
    chosen = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        SingleServer(Path(folder)).serving() as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 664})
        page.goto(f"http://127.0.0.1:{server.port}/")
        with page.expect_response("**/niveau/"):
            page.click(f"#level-{chosen.level}")
        network = {"latency": chosen.latency, "downloadThroughput": -1, "uploadThroughput": -1}
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **network})
        page.evaluate(RECORDER)
        requests: list[str] = []
        page.on("request", lambda request: requests.append(request.url))
        play(page, chosen.rounds)
        log = page.evaluate("window.log")
    gaps = [(then - now, pause) for (now, pause), (then, _) in pairwise(log) if pause]
    late = [gap - pause for gap, pause in gaps]
    print(
        f"A round: {len(requests) / chosen.rounds:.1f} requests,"
        f" {sum(gap for gap, _ in gaps) / chosen.rounds / 1000:.0f} s of waiting."
        f" {len(late)} frames came a median of {median(late):.0f} ms after their time;"
        f" p95 {quantiles(late, n=20)[-1]:.0f} ms, most {max(late):.0f} ms"
    )


if __name__ == "__main__":
    main()
