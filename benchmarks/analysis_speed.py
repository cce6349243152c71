"""How long Chromium takes to analyse a snake match of 60 steps, while it plays the replay."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.client import find_chromium
from benchmarks.verdict import conclude
from games.catalog import GAMES
from games.record import Record
from games.simulation import simulate

STEPS, MATCHES, MAX_SECONDS = 60, 5, 5
_NOTE_FRAMES = "window.drawn = []; (function note() { drawn.push(performance.now()); requestAnimationFrame(note); })()"


def _records() -> Iterator[Record]:
    """Yield matches of the medium bot against itself that one side lost on the 60th step."""
    records = (simulate(GAMES["snake"], seed, ["medium"]) for seed in count())
    return (record for record in records if record.result.steps == STEPS and 2 in record.result.places)


def _measure(browser: Browser, file: Path) -> tuple[float, float]:
    """Return the seconds from opening the page to the verdict, and the frames drawn a second."""
    command = [sys.executable, "-m", "kob", "view", "--no-browser", str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as viewer, browser.new_context() as context:
        try:
            url = re.findall(r"http\S+", viewer.stdout.readline() if viewer.stdout else "")[0]
            page = context.new_page()
            page.add_init_script(_NOTE_FRAMES)
            page.request.get(url)  # Waits for the server.
            began = time.perf_counter()
            page.goto(url)
            page.wait_for_selector(".verdict.decisive")
            seconds, drawn = time.perf_counter() - began, page.evaluate("drawn")
            return seconds, 1000 * len(drawn) / (drawn[-1] - drawn[0])
        finally:
            viewer.terminate()


def main() -> None:
    times = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, file = playwright.chromium.launch(executable_path=find_chromium()), Path(folder) / "match.json"
        print(f"Chromium {browser.version}, with nothing cached")
        for record in islice(_records(), MATCHES):
            file.write_text(record.model_dump_json())
            seconds, frame_rate = _measure(browser, file)
            times.append(seconds)
            print(f"Seed {record.setup.seed}: {seconds:.2f} s, at {frame_rate:.0f} frames a second")
    conclude(f"every match within {MAX_SECONDS} s", max(times) <= MAX_SECONDS)


if __name__ == "__main__":
    main()
