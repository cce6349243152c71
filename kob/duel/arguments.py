"""Splits a command line's words into bots and their parameters."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import orjson

from games.interface import Json

_PARAMETER = re.compile(r"([A-Za-z_][\w.-]*)=(.*)", re.S)


@dataclass
class BotArgument:
    """A bot as the user named it."""

    bot: str
    """What `BotLoader.load` takes."""
    name: str
    """The bot and its parameters, for display."""
    params: Json = field(default_factory=dict)


def parse_bots(words: Sequence[str]) -> list[BotArgument]:
    """Return the bots. A word NAME=VALUE is a parameter of the bot before it, unless it is a path that exists.

    Raises ValueError.
    """
    bots: list[BotArgument] = []
    for word in words:
        parameter = _PARAMETER.fullmatch(word)
        if not (parameter and bots) or os.path.exists(word):  # noqa: PTH110 (Path.exists raises for a long name)
            bots.append(BotArgument(word, _display_name(word)))
            continue
        name, value = parameter.groups()
        if bots[-1].bot.lower().startswith("house:"):
            raise ValueError(f"There is no file called {word!r}, and a house bot takes no parameters.")
        if name in bots[-1].params:
            raise ValueError(f"One bot is given the parameter {name} twice.")
        if not value.isprintable():
            raise ValueError(f"The parameter {name} must be one line of printable text.")
        bots[-1].params[name] = _value(value)
        bots[-1].name += f" {word}"
    return bots


def _value(text: str) -> Any:
    """Return the text as JSON if it is any, and else as it is."""
    with suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
        value = orjson.loads(text)
        orjson.dumps({"params": {"name": value}})  # It reads deeper nesting than it writes.
        return value
    return text


def _display_name(name: str) -> str:
    """Return the name as valid Unicode. A file's name need not be UTF-8, but a record's must."""
    return os.fsencode(name).decode(errors="replace")
