"""Turns the arguments A and B into bots that can play."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from botproject.layout import SOURCE_EXTENSIONS
from botrunner.builds import CompileError
from botrunner.errors import BadRequestError
from botrunner.models import House, Program
from botrunner.runner import Runner
from botrunner.sandbox.advice import sandbox_advice
from botrunner.series.game_loop import SeriesBot
from games.interface import Game
from kob.duel.report import escape_controls
from kob.failure import fail

_HOUSE = "house:"


def load_bots(
    names: tuple[str, str], game: Game[Any], sandbox: bool, resources: ExitStack
) -> tuple[SeriesBot, SeriesBot]:
    """Read and compile the two bots, which last until `resources` is closed."""
    bots = [_house(name, game) if name.lower().startswith(_HOUSE) else _program(name, game) for name in names]
    loaded: list[SeriesBot] = []
    runner = None
    for name, bot in zip(names, bots, strict=True):
        if isinstance(bot, House):
            loaded.append(bot)
            continue
        runner = runner or resources.enter_context(closing(_open_runner(sandbox)))
        try:
            loaded.append(runner.build(bot))
        except BadRequestError as error:
            fail(f"{name}: {error}")
        except CompileError as error:
            places = (f"{name}:{d.line}: {d.message}" if d.line else f"{name}: {d.message}" for d in error.diagnostics)
            fail(escape_controls("\n".join(places)))
    return loaded[0], loaded[1]


def _house(name: str, game: Game[Any]) -> House:
    wanted = name.lower().removeprefix(_HOUSE)
    if wanted not in game.house_bots:
        fail(f"There is no house bot called {wanted!r}; try {_house_names(game)}.")
    return House(game=game.name, name=wanted)


def _house_names(game: Game[Any]) -> str:
    return ", ".join(_HOUSE + name for name in game.house_bots)


def _program(name: str, game: Game[Any]) -> Program:
    known = {suffix: language for language, suffixes in SOURCE_EXTENSIONS.items() for suffix in suffixes}
    path = Path(name)
    if (language := known.get(path.suffix.lower())) is None:
        fail(f"{name} is no bot. Name a source file ({', '.join(known)}) or one of {_house_names(game)}.")
    try:
        return Program(language=language, source=path.read_bytes().decode("utf-8-sig"))
    except OSError as error:
        fail(f"Cannot read {name}: {error.strerror}.")
    except UnicodeDecodeError:
        fail(f"{name} is not UTF-8 text; save it as UTF-8.")


def _open_runner(sandbox: bool) -> Runner:
    if sandbox:
        runner = Runner()
        advice = "\nIf you trust both files, --no-sandbox runs them without one, with all of your rights."
    else:
        from kob.duel.unconfined import UnconfinedRunner

        runner, advice = UnconfinedRunner(), ""
    if runner.unavailable_reason:
        if sandbox:
            advice = f" {sandbox_advice(runner.unavailable_reason)}{advice}"
        fail(
            f"{'There is no sandbox here' if sandbox else 'Bots cannot run here'}: {runner.unavailable_reason}.{advice}"
        )
    return runner
