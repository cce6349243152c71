"""What a bot's rating starts from. Neither leaving the league nor deleting the bot sheds a bad one."""

import hashlib
from typing import Any

from sqlalchemy import Row, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.schemas import PlayingBot
from backend.features.league.tables import bot_ratings
from backend.features.ranking.skill import NEWCOMER, columns
from backend.infra.db.database import upsert
from backend.infra.timestamps import from_microseconds
from botrunner.models import Program

BENCHING_FAULTS = 10
_NEVER = from_microseconds(0)
_KEPT = ("version", "mu", "sigma", "games", "version_games", "played_at")


def to_be_placed(mu: float = NEWCOMER[0]) -> dict[str, Any]:
    """Return an entry's values for code that has not played yet. `mu` is the best guess at its skill."""
    return columns(mu, NEWCOMER[1]) | {
        "version_games": 0,
        "fault_streak": 0,
        "seconds_per_game": None,
        "played_at": _NEVER,
    }


async def keep_rating(connection: AsyncConnection, entry: Row[Any], owner: int, program: Program) -> None:
    """Copy an entry's rating to where it outlasts the entry and the bot."""
    values = {name: getattr(entry, name) for name in _KEPT} | {"source_hash": code_hash(program)}
    keep = upsert(connection, bot_ratings).values(bot_id=entry.bot_id, user_id=owner, game=entry.game, **values)
    await connection.execute(keep.on_conflict_do_update(index_elements=["bot_id"], set_=values))


async def starting_values(connection: AsyncConnection, owner: int, game: str, bot: PlayingBot) -> dict[str, Any]:
    """Return an entry's values for a bot that enters the league, for the first time or again."""
    if kept := (await connection.execute(select(bot_ratings).where(bot_ratings.c.bot_id == bot.id))).first():
        values = {name: getattr(kept, name) for name in _KEPT} | columns(kept.mu, kept.sigma)
        return values if kept.version == bot.version else values | to_be_placed(kept.mu) | {"version": bot.version}
    # It may be an old bot under a new name, so it starts no higher than the owner's best, or than the same code.
    theirs = select(func.max(bot_ratings.c.mu)).where(bot_ratings.c.user_id == owner, bot_ratings.c.game == game)
    same_code = theirs.where(bot_ratings.c.source_hash == code_hash(bot.program))
    limits = [NEWCOMER[0], await connection.scalar(theirs), await connection.scalar(same_code)]
    return to_be_placed(min(mu for mu in limits if mu is not None)) | {"version": bot.version}


def code_hash(program: Program) -> str:
    """Hash all of a bot's files, whatever their names, and whatever the spacing of the entry point."""
    return hashlib.sha256("".join([*program.source.split(), *sorted(program.files.values())]).encode()).hexdigest()
