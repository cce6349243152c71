"""Checks on what a user may choose before a match."""

from typing import Any

from backend.infra.errors import Reason, RefusedError
from backend.infra.text import printable
from games.interface import BadSetupError, Game, Json


def house_name(game: Game[Any], name: str | None) -> str:
    if name is None or name not in game.house:
        raise RefusedError(Reason.NO_SUCH_HOUSE_BOT, "house", names=", ".join(game.house))
    return name


def character_for(game: Game[Any], name: str | None) -> str | None:
    if name is not None and name not in game.characters:
        raise RefusedError(
            Reason.BAD_OPTIONS,
            "character",
            detail=f"the characters are {list(game.characters)}",
            detail_zh=f"角色只能是 {list(game.characters)}",
        )
    return name or next(iter(game.characters), None)


def check_options(game: Game[Any], seats: int, options: Json) -> None:
    try:
        if "characters" in options:
            raise BadSetupError("each seat chooses its own character", "角色由每个座位自己选择")
        game.start(0, seats, options)
    except BadSetupError as error:
        raise RefusedError(
            Reason.BAD_OPTIONS, "options", detail=printable(str(error)), detail_zh=printable(error.cause_zh)
        ) from None
