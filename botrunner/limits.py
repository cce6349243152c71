"""The resource limits of bots and of the runner. Each language sets its own address space."""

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
FILE_CACHE_BYTES = 2**30

PROCESSES = 128
IDLE_SECONDS = 120
SERIES_PER_CORE = 8
SERIES_BYTES = 256 * 2**20
"""The memory that is set aside for each series that plays at once."""
MATCHES_PER_PROCESS = 1000
"""How often a process is reused. It bounds whatever a runtime itself leaks each time that it loads a bot."""


def overdue_ms(cpu_ms: int) -> int:
    """Return how long a request may take before we look closer at whether its process is really starved."""
    return 5000 + 8 * cpu_ms
