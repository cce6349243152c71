"""Runs the bot on your own machine: main.py [STATES [ANSWERS]]

It reads states as JSON and writes each answer as a line of JSON, by default on standard input and output.
What the bot prints goes to standard error.
"""

import json
import os
import sys
from enum import Enum
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path


def load(entry):
    """Return the bot's move function, with the bot's folder as the working folder."""
    os.chdir(entry.parent)
    sys.path[0] = str(entry.parent)
    for path in entry.parent.glob("*.py"):  # The bot's modules may have the names of ones that are loaded already.
        sys.modules.pop(path.stem, None)
    sys.setrecursionlimit(100_000)
    loader = SourceFileLoader("bot", str(entry))
    bot = sys.modules["bot"] = module_from_spec(spec_from_loader("bot", loader))
    loader.exec_module(bot)
    return bot.move


def read_states(lines):
    """Yield each state, which may take several lines."""
    text = ""
    for line in lines:
        text += line
        if "{" in text and text.count("{") == text.count("}"):
            yield json.loads(text)
            text = ""
    if text.strip():
        sys.exit("The last state is not a whole JSON object.")


def plain(value):
    """Convert an Enum, or a number or array of numpy, for JSON."""
    if isinstance(value, Enum):
        return value.value
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"The answer is not JSON: it holds a {type(value).__name__}.")


def play(get_move, states_file=None, answers_file=None):
    states_source, answers_target = states_file or os.dup(0), answers_file or os.dup(1)
    with open(states_source, encoding="utf-8-sig") as states, open(answers_target, "w") as answers:  # noqa: PTH123
        if not answers_file:
            os.dup2(2, 1)
        sys.stdout.reconfigure(line_buffering=True)
        move = get_move()
        for state in read_states(states):
            print(json.dumps(move(state), default=plain), file=answers, flush=True)


if __name__ == "__main__":
    play(lambda: load(Path(__file__).resolve().parent.parent / "bot.py"), *sys.argv[1:])
