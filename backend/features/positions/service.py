"""Stores bots' test positions. Every call names the owner, so nobody else can read one."""

import hashlib
from functools import lru_cache
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Row, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.service import lock_bot
from backend.features.bots.tables import bots
from backend.features.positions.reasons import PositionReason
from backend.features.positions.schemas import MAX_NOTE, MAX_POSITIONS, KeptPosition, KeptPositions, NewPosition
from backend.features.positions.tables import kept_positions
from backend.features.workbench.one_move import set_up
from backend.features.workbench.schemas import GamePosition
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.text import one_line, require_storable
from backend.infra.timestamps import now
from games.interface import Action, Json


class PositionService:
    """Keeps, lists and removes test positions. `checker.py` runs the bots on them."""

    def __init__(self, database: Database, rate_limiter: RateLimiter) -> None:
        self._database, self._rate_limiter = database, rate_limiter

    async def of_bot(self, owner: int, bot_id: int) -> KeptPositions:
        # One query, so that no check is of a later version than the one that is named.
        found = select(bots.c.playing_version, kept_positions).select_from(bots.outerjoin(kept_positions))
        async with self._database.read() as connection:
            rows = (await connection.execute(found.where(_own_bot(owner, bot_id)).order_by(kept_positions.c.id))).all()
        if not rows:
            raise RefusedError(Reason.NO_SUCH_BOT)
        version = rows[0].playing_version
        return KeptPositions(
            version=version, limit=MAX_POSITIONS, items=[_kept(row, version) for row in rows if row.id]
        )

    async def keep(self, owner: int, bot_id: int, new: NewPosition) -> KeptPosition:
        await self._rate_limiter.spend(Limit.KEPT_POSITIONS_BY_USER, owner)
        async with self._database.read() as connection:
            game = await connection.scalar(select(bots.c.game).where(_own_bot(owner, bot_id)))
        if game != new.position.game:
            raise RefusedError(Reason.WRONG_GAME if game else Reason.NO_SUCH_BOT)
        row = _validated(new) | {"bot_id": bot_id, "created_at": now()}
        async with self._database.write() as connection:
            await lock_bot(connection, owner, bot_id)
            kept = (await connection.scalars(select(kept_positions.c.fingerprint).filter_by(bot_id=bot_id))).all()
            if row["fingerprint"] in kept:
                raise RefusedError(PositionReason.POSITION_ALREADY_KEPT)
            if len(kept) >= MAX_POSITIONS:
                raise RefusedError(PositionReason.TOO_MANY_POSITIONS, limit=MAX_POSITIONS)
            stored = (await connection.execute(insert(kept_positions).returning(kept_positions), row)).one()
        return _kept(stored, None)

    async def set_note(self, owner: int, bot_id: int, position_id: int, note: str) -> None:
        change = update(kept_positions).where(_own_position(owner, bot_id, position_id)).values(note=_clean(note))
        async with self._database.write() as connection:
            if not (await connection.execute(change)).rowcount:
                raise RefusedError(PositionReason.NO_SUCH_KEPT_POSITION)

    async def remove(self, owner: int, bot_id: int, position_id: int) -> None:
        removal = delete(kept_positions).where(_own_position(owner, bot_id, position_id))
        async with self._database.write() as connection:
            if not (await connection.execute(removal)).rowcount:
                raise RefusedError(PositionReason.NO_SUCH_KEPT_POSITION)


async def export_positions(connection: AsyncConnection, user_id: int) -> list[Json]:
    columns = [column for column in kept_positions.c if column.name not in ("fingerprint", "checked_version")]
    rows = await connection.execute(
        select(*columns).join(bots).where(bots.c.user_id == user_id).order_by(kept_positions.c.id)
    )
    return [{str(name): value for name, value in row.items()} for row in rows.mappings()]


def _own_bot(owner: int, bot_id: int) -> ColumnElement[bool]:
    return (bots.c.id == bot_id) & (bots.c.user_id == owner)


def _own_position(owner: int, bot_id: int, position_id: int) -> ColumnElement[bool]:
    own = kept_positions.c.bot_id.in_(select(bots.c.id).where(_own_bot(owner, bot_id)))
    return own & (kept_positions.c.id == position_id)


def _clean(note: str) -> str:
    return require_storable(one_line(note), "note", MAX_NOTE)


def _validated(new: NewPosition) -> Json:
    """Return the columns of a new position, or refuse what the rules do not allow."""
    game, state = set_up(new.position)
    seat = new.position.seat

    def require_legal(action: Action, field: str) -> None:
        if why := game.check(state, seat, action):
            raise RefusedError(PositionReason.ILLEGAL_MOVE, field, detail=why)

    right_moves = []
    for action in new.right_moves:
        require_legal(action, "right_moves")
        if action not in right_moves:
            right_moves.append(action)
    if new.played is not None:
        require_legal(new.played, "played")
        if new.played in right_moves:
            raise RefusedError(PositionReason.MISTAKE_COUNTED_RIGHT, "played")
    board = orjson.dumps([game.scene(state), game.replay_view(state), seat])
    return {
        "fingerprint": hashlib.sha256(board).hexdigest(),
        "position": new.position.model_dump(),
        "moves": {"right_moves": right_moves, "played": new.played},
        "note": _clean(new.note),
    }


def _kept(row: Row[Any], version: int | None) -> KeptPosition:
    current = row.checked_version == version
    checks = {
        "check": row.last_check if current else None,
        "previous": row.previous_check if current else row.last_check,
    }
    board = orjson.loads(_board_of(orjson.dumps(row.position)))
    return KeptPosition.model_validate(row._asdict() | row.moves | checks | board)


@lru_cache(maxsize=2048)
def _board_of(position: bytes) -> bytes:
    """Return the JSON of a position's scene and view. It is cached, since editors poll while a check is under way."""
    game, state = set_up(GamePosition.model_validate_json(position))
    return orjson.dumps({"scene": game.scene(state), "view": game.replay_view(state)})
