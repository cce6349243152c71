"""The progress bar of a duel or a tournament."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from games.series import Score


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[Score], None]]:
    """Yield a function that shows the score so far."""
    with game_counter(games) as show:
        yield lambda score: show(len(score.points), f"A {score.wins[0]}, B {score.wins[1]}, drawn {score.draws}")


@contextmanager
def game_counter(games: int) -> Iterator[Callable[[int, str], None]]:
    """Yield a function that shows the games played and a text. Only a terminal gets a bar, or pays for its import."""
    if not sys.stderr.isatty():
        yield lambda played, text: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("", total=games)
        yield lambda played, text: progress.update(task, total=max(games, played), completed=played, description=text)
