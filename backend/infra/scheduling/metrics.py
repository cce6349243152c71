"""The metrics of all queues, labelled by the class of work."""

from prometheus_client import Gauge, Histogram

WAITING = Gauge("kob_queue_waiting", "Work that waits for its turn.", ["class"], registry=None)
RUNNING = Gauge("kob_queue_running", "Work that has its turn.", ["class"], registry=None)
WAIT_SECONDS = Histogram(
    "kob_queue_wait_seconds",
    "How long work waited for its turn.",
    ["class"],
    buckets=(0.01, 0.1, 0.5, 2, 10, 30, 120, 600),
    registry=None,
)
QUEUE_METRICS = WAITING, RUNNING, WAIT_SECONDS
