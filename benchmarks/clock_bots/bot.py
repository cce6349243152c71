"""Thinks for `think_ms` of CPU time, and leaves a thread that would think on between turns."""

import threading
import time


def ponder() -> None:
    while True:
        pass


def move(state: dict[str, int]) -> int:
    until = time.process_time() + state["think_ms"] / 1000
    if state["step"] == 1:
        threading.Thread(target=ponder, daemon=True).start()
    while time.process_time() < until:
        pass
    return 0
