"""Inputs for Gap Flyer."""

from games.flyer import pilot
from games.flyer.run import Run, follow

STEPS_FOR = {1: 15, 2: 25}
"""The fewest steps that reach each score."""


def reports_for(gaps, score):
    """Return the reports of a flight that reaches the score and then ends."""
    run = Run(gaps)
    return [(run := follow(run, pilot.report(run))).keys for _ in range(STEPS_FOR[score])] + [""]
