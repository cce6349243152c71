"""The resource limits of bots and of the runner. Each language sets its own address space."""

import os

FIRST_MOVE_EXTRA_MS = 2000
EXTRA_SLEEP_MS = 1000
"""A bot may sleep for this much longer than it may compute."""
COMPILE_MS = 10_000

TASKS = 32
OPEN_FILES = 64
STACK_BYTES = 8 * 2**20
FILE_BYTES = 64 * 1024

REPLY_BYTES = 4 * 1024
ENGINE_OUTPUT_BYTES = 2**20
"""The most that a Gomocup engine may write on standard output for one move."""
ANSWER_DEPTH = 8
LOG_BYTES = 64 * 1024
BUILD_BYTES = 16 * 2**20
CACHE_BYTES = 128 * 2**20

PROCESSES = 128
IDLE_SECONDS = 120
WAITING_COMPILES = 64
MATCHES_PER_PROCESS = 1000
"""How often a process is reused. It bounds whatever a runtime itself leaks each time that it loads a bot."""


def cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spare_cores() -> int:
    """Return the number of cores for work that must not delay live turns."""
    return max(cores() // 2, 1)


def starvation_limit_ms(cpu_ms: int) -> int:
    """Return how long a runnable process may wait for its CPU time before that counts as a failure of the host."""
    return 5000 + 8 * cpu_ms
