"""A duel's progress bar."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from games.series import Score


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[Score], None]]:
    """Yield a function that shows the score so far. Only a terminal gets a bar, or pays for its import."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "{task.description}"
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("", total=games)
        yield lambda score: progress.update(
            task, completed=len(score.points), description=f"A {score.wins[0]}, B {score.wins[1]}, drawn {score.draws}"
        )
