"""Gives a bot's process the recorded states and reads its answers, through named pipes."""

import json
import os
import threading
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import typer

from kob.debug.turns import Turn

_MOST_WARNINGS = 5
_SHOWN_CHARACTERS = 100


class Replayer:
    """Plays the turns to a local main, from a thread. The standard streams stay free for the debugger."""

    def __init__(self, turns: list[Turn], folder: Path) -> None:
        self._turns = turns
        self.pipes = folder / "states", folder / "answers"
        """The local main's two arguments."""
        self.stop_step = turns[-1].step
        self.earlier_moves = len(turns) - 1
        self.unanswered_step: int | None = turns[0].step
        self.at_stop = threading.Event()
        """Set when the bot has made all the earlier moves."""
        self.may_go_on = threading.Event()
        """The last state is sent once this is set."""
        for pipe in self.pipes:
            os.mkfifo(pipe, 0o600)
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self) -> None:
        with suppress(FileNotFoundError):
            while True:  # gdb can run the program again.
                with self.pipes[0].open("wb", buffering=0) as states, self.pipes[1].open("rb") as answers:
                    with suppress(BrokenPipeError):
                        self._play(states, answers)
                    states.close()
                    answers.read()  # Were the pipe reopened before the program ends, it would miss the end of input.

    def _play(self, states: BinaryIO, answers: BinaryIO) -> None:
        differences = 0
        for turn in self._turns:
            self.unanswered_step = turn.step
            if last := turn.step == self.stop_step:
                if differences > _MOST_WARNINGS:
                    say(f"Warning: in all, {differences} of the {self.earlier_moves} earlier answers differ.")
                self.at_stop.set()
                self.may_go_on.wait()
            states.write(turn.input_line())
            if not (line := answers.readline().decode(errors="replace").strip()):
                return
            try:
                difference = turn.difference(json.loads(line))
            except (ValueError, RecursionError):
                difference = "which is not JSON"
            answered = f"the bot answers {line[:_SHOWN_CHARACTERS]}, {difference or 'as in the record'}."
            differences += bool(difference)
            if last:
                self.unanswered_step = None
                say(f"On step {turn.step} {answered}")
            elif difference and differences <= _MOST_WARNINGS:
                say(f"Warning: on step {turn.step} {answered}")


def say(message: str) -> None:
    typer.echo(message, err=True)
