"""How the default bot plays each hero. `benchmarks.royale_bots` shows whether the heroes still win about equally."""

from typing import NamedTuple


class Style(NamedTuple):
    best_range: int
    """The distance that it keeps from its enemy."""
    fires_within: int
    pause: int
    """The ticks that it leaves between two attacks."""
    aim_error: int
    """The largest aiming error, in half degrees either way."""
    danger: float
    """How much the hero's health counts for when a bot weighs up a fight."""


STYLES = {
    # A fan of pellets can hardly be dodged, so at full speed this hero would win three matches in four.
    "scatter": Style(best_range=1900, fires_within=2600, pause=40, aim_error=16, danger=1.0),
    "tamer": Style(best_range=1500, fires_within=2300, pause=20, aim_error=8, danger=1.0),
    "bruiser": Style(best_range=400, fires_within=1150, pause=10, aim_error=8, danger=0.8),
    "dasher": Style(best_range=1700, fires_within=2600, pause=10, aim_error=4, danger=1.3),
}
