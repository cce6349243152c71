"""The server's copy of a flight, which advances by one report of the client's keys at a time."""

from typing import NamedTuple

from games.flyer.physics import Flight, advance

REPORT_TICKS = 10


class Run(NamedTuple):
    """The state of a Gap Flyer match."""

    gaps: tuple[int, ...]
    flight: Flight = Flight()
    keys: str = ""
    """The latest report: for each tick, "1" if the key was held and "0" if not."""
    steps: int = 0


def follow(run: Run, keys: str) -> Run:
    """Apply one report of keys to the run.

    A short report ends the run, so a page that is closing can submit its score without waiting for a reply.
    """
    flight = run.flight
    for key in keys:
        flight = advance(flight, key == "1", run.gaps)
    # No key changes a fall, so the result does not wait for it.
    while flight.falling:
        flight = advance(flight, False, run.gaps)
    if len(keys) < REPORT_TICKS and not flight.cause:
        flight = flight._replace(cause="resigned")
    return Run(run.gaps, flight, keys, run.steps + 1)


def time_out(run: Run) -> Run:
    return Run(run.gaps, run.flight._replace(cause="timeout"), "", run.steps + 1)
