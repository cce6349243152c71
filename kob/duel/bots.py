"""Loads a bot from its argument on the command line, and asks it for moves.

with closing(BotLoader(game)) as loader:
    bot = loader.load("my_bot.py")
    with closing(Player(bot, game)) as player:  # One for each match.
        decision = player.move(state)
"""

import time
from pathlib import Path
from typing import Any

from botproject.errors import ProjectError
from botproject.layout import SOURCE_EXTENSIONS, language_of
from botproject.project import Project
from botproject.reading import is_zip, read_path
from botrunner.builds import CompileError
from botrunner.errors import BadRequestError, RunnerError
from botrunner.job import Job
from botrunner.models import Decision, House
from botrunner.process import BotProcess
from botrunner.runner import Runner
from botrunner.sandbox.advice import sandbox_advice
from botrunner.series.game_loop import Startable
from games.catalog import GAMES
from games.interface import Game, Json
from kob.bot_paths import local_paths
from kob.duel.report import escape_controls
from kob.failure import fail
from kob.records import game_named

Bot = Startable | House


class LoadError(Exception):
    """The argument names no bot that can play. The message is for the user, and names the argument."""

    def __init__(self, message: str) -> None:
        super().__init__(escape_controls(message))


def game_with_bots(name: str) -> Game[Any]:
    """Return the game, or end the command unless bots can play it."""
    game = game_named(name)
    if not game.house_bots:
        fail(f"{game.name} takes no bots; try {', '.join(each.name for each in GAMES.values() if each.house_bots)}.")
    return game


class BotLoader:
    """Reads and compiles bots for one game. They can play until it is closed."""

    def __init__(self, game: Game[Any], sandbox: bool = True) -> None:
        self._game = game
        self._sandbox = sandbox
        self._runner: Runner | None = None

    def load(self, argument: str) -> Bot:
        """Return the bot that the argument names. Raises LoadError, or RunnerError if this machine can't run it."""
        kind, colon, rest = argument.partition(":")
        match kind.lower() + colon:
            case "house:":
                return self._house(rest.lower())
            case "cmd:" | "gomocup:" as prefix:
                return self._command(argument, rest, prefix == "gomocup:")
        return self._build(argument)

    def runner(self) -> Runner:
        """Return the runner, which the first call opens. Raises RunnerError."""
        self._runner = self._runner or _open_runner(self._sandbox)
        return self._runner

    def close(self) -> None:
        if self._runner:
            self._runner.close()

    def _house(self, name: str) -> House:
        if name not in self._game.house_bots:
            raise LoadError(f"There is no house bot called {name!r}; try {self._house_names()}.")
        return House(game=self._game.name, name=name)

    def _house_names(self) -> str:
        return ", ".join(f"house:{name}" for name in self._game.house_bots)

    def _command(self, argument: str, command: str, gomocup: bool) -> Startable:
        from kob.duel.command_bot import CommandBot, command_argv  # Here, so that other bots do not pay for psutil.

        if gomocup and not self._game.gomocup:
            raise LoadError(f"{argument}: A Gomocup engine can't play {self._game.name}; add --game gomoku.")
        try:
            return CommandBot(command_argv(command), gomocup)
        except ValueError as error:
            raise LoadError(f"{argument}: {error}") from error

    def _build(self, argument: str) -> Startable:
        project = self._read(argument)
        runner = self.runner()
        try:
            return runner.build(runner.add_project(project))
        except BadRequestError as error:
            raise LoadError(f"{argument}: {error}") from error
        except CompileError as error:
            paths = local_paths(Path(argument), project)
            lines = (
                f"{paths.get(each.file, each.file)}{f':{each.line}' if each.line else ''}: {each.message}"
                for each in error.diagnostics
            )
            raise LoadError("\n".join(lines)) from error

    def _read(self, argument: str) -> Project:
        path = Path(argument)
        try:
            if not argument or not (path.is_dir() or is_zip(path.name) or language_of(path.name)):
                extensions = ", ".join(each for extensions in SOURCE_EXTENSIONS.values() for each in extensions)
                raise LoadError(
                    f"{argument} is no bot. Name a source file ({extensions}), a folder, a .zip, cmd:COMMAND,"
                    f" gomocup:COMMAND or one of {self._house_names()}."
                )
            return read_path(path)
        except OSError as error:
            raise LoadError(f"Cannot read {error.filename or argument}: {error.strerror}.") from error
        except ProjectError as error:
            raise LoadError(f"{argument}: {error}") from error


class Player:
    """A bot in one match, which is asked for one move at a time."""

    def __init__(self, bot: Bot, game: Game[Any], limit_ms: int | None = None) -> None:
        """`limit_ms` is the time that a move may really take, if that is more than the state's `time_ms`."""
        self._bot = bot
        self._limit_ms = limit_ms
        self._game = game
        self._job = Job()
        self._process: BotProcess | None = None

    def start(self) -> None:
        """Start the bot's process ahead of the first move. Raises RunnerError."""
        if not (self._process or isinstance(self._bot, House)):
            self._process = self._bot.start(self._game, self._job)

    def move(self, state: Json) -> Decision:
        """Wait for the bot's answer or fault. Raises RunnerError.

        The game has not checked the answer. After a fault, another move starts the bot anew.
        """
        time_ms = self._limit_ms or state["time_ms"]
        if isinstance(self._bot, House):
            began = time.thread_time()
            answer = self._game.house_bots[self._bot.name](state)
            return Decision(answer=answer, cpu_ms=round((time.thread_time() - began) * 1000, 3), limit_ms=time_ms)
        self.start()
        assert self._process
        decision = self._process.move(self._process.encode(state), time_ms)
        if decision.fault:
            self.close()
        return decision

    def cancel(self) -> None:
        """Make a `move` that another thread waits for raise JobCancelledError. Only `close` may follow."""
        self._job.cancelled.set()

    def close(self) -> None:
        """End the bot's process. No `move` may be under way."""
        process, self._process = self._process, None
        if process:
            process.close()


def _open_runner(sandbox: bool) -> Runner:
    if sandbox:
        runner = Runner()
        if reason := runner.unavailable_reason:
            raise RunnerError(
                f"There is no sandbox here: {reason}. {sandbox_advice(reason)}\n"
                "If you trust the files, --no-sandbox runs them without one, with all of your rights."
            )
        return runner

    from kob.duel.unconfined import UnconfinedRunner

    runner = UnconfinedRunner()
    if runner.unavailable_reason:
        raise RunnerError(f"Bots cannot run here: {runner.unavailable_reason}.")
    return runner
