"""The web client in Chromium: the first page's gzipped script, and script time a frame in a match played by hand."""

import gzip
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any

import orjson
from playwright.sync_api import Page, Response, WebSocket, sync_playwright

from benchmarks.verdict import conclude
from games.snake.house import medium
from games.snake.rules import grows

MAX_SCRIPT_KB, MAX_FRAME_MS = 120, 4
STEPS = 150
_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]
_COUNT_FRAMES = "window.drawn = 0; (function count() { drawn++; requestAnimationFrame(count); })()"
_CACHED_SCRIPTS = """async () => {
  await navigator.serviceWorker.ready;
  const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => new URL(url).pathname).filter((path) => path.endsWith(".js"));
}"""

Message = dict[str, Any]


@contextmanager
def _server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "kob", "serve", "--port", str(port), "--data-dir", folder]
        settings = os.environ | {"KOB_COUNTDOWN_MS": "0"}
        with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as process:
            try:
                if not any("Ctrl-C" in line for line in process.stdout or ()):
                    sys.exit("The server did not start.")
                yield f"http://127.0.0.1:{port}"
            finally:
                process.terminate()


def _first_page_kb(page: Page) -> float:
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/")
    page.wait_for_selector("canvas")
    scripts = [response for response in responses if response.request.resource_type == "script"]
    return sum(len(gzip.compress(script.body())) for script in scripts) / 1000


def _cached_kb(page: Page) -> float:
    """Return the size of the script that the service worker has cached once it is installed."""
    page.goto("/")
    return sum(len(gzip.compress(page.request.get(path).body())) for path in set(page.evaluate(_CACHED_SCRIPTS))) / 1000


def _turns(page: Page, inbox: SimpleQueue[Message]) -> Iterator[tuple[Message, Message]]:
    """Yield the `match` message and the message of each open turn, through one practice match after another."""
    page.get_by_role("button", name="Medium").click()
    match: Message = {}
    while True:
        while inbox.empty():
            page.wait_for_timeout(20)  # Playwright delivers events only during a call.
        message = inbox.get()
        if message["type"] == "match":
            match = message
            page.wait_for_selector(".steering")
        if message.get("turn"):
            yield match, message
        elif message["type"] == "end":
            page.get_by_role("button", name="Play again").click()


def _frame_ms(page: Page) -> tuple[float, float, int]:
    """Return the mean CPU time a frame of script and of the whole main thread, and the number of frames."""
    inbox: SimpleQueue[Message] = SimpleQueue()

    def listen(websocket: WebSocket) -> None:
        if websocket.url.endswith("/ws"):
            websocket.on("framereceived", lambda text: inbox.put(orjson.loads(text)))

    page.on("websocket", listen)
    session = page.request.post("/api/v1/auth/register", data={"username": "benchmark", "password": "benchmark"})
    page.evaluate("session => localStorage.setItem('kob.session', session)", session.text())
    page.reload()
    page.wait_for_selector(".house button:enabled")

    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.evaluate(_COUNT_FRAMES)
    for _, (match, now) in zip(range(STEPS), _turns(page, inbox), strict=False):
        snakes, seat = now["view"]["snakes"], match["seat"]
        state = {"walls": match["scene"]["walls"], "you": snakes[seat], "opponent": snakes[1 - seat]}
        page.keyboard.press(_KEYS[medium.move(state | {"grows": grows(now["turn"]["step"])})])
    seconds = {metric["name"]: metric["value"] for metric in devtools.send("Performance.getMetrics")["metrics"]}
    frames: int = page.evaluate("drawn")
    return 1000 * seconds["ScriptDuration"] / frames, 1000 * seconds["TaskDuration"] / frames, frames


def find_chromium() -> str | None:
    names = "chromium", "chromium-browser", "google-chrome", "chromium-headless-shell"
    return os.environ.get("KOB_TEST_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def main() -> None:
    with _server() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(base_url=url, locale="en", service_workers="block")
        kilobytes = _first_page_kb(page)
        script_ms, thread_ms, frames = _frame_ms(page)
        cached_kilobytes = _cached_kb(browser.new_page(base_url=url, locale="en"))
        print(f"Chromium {browser.version}, {STEPS} steps by hand, {frames} frames")
    print(f"First page:          {kilobytes:5.1f} KB of gzipped script")
    print(f"Cached for offline:  {cached_kilobytes:5.1f} KB")
    print(f"Script a frame:      {script_ms:5.2f} ms")
    print(f"Main thread a frame: {thread_ms:5.2f} ms, with style, layout and paint")
    holds = kilobytes <= MAX_SCRIPT_KB and script_ms < MAX_FRAME_MS
    conclude(f"at most {MAX_SCRIPT_KB} KB, and under {MAX_FRAME_MS} ms of script a frame", holds)


if __name__ == "__main__":
    main()
