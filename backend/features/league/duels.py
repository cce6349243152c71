"""Starting, reading and stopping a user's series against a league bot."""

from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.service import BotService, lock_bot
from backend.features.bots.tables import bots
from backend.features.league.duel_jobs import DUEL_JOB, end_duel
from backend.features.league.roster import ROSTER, STANDINGS, entry_of
from backend.features.league.schemas import Duel, NewDuel
from backend.features.league.tables import duels, entries, kept_games
from backend.features.matches.service import summaries
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling import job_store
from backend.infra.scheduling.job_dispatcher import JobDispatcher
from backend.infra.scheduling.usage import PlaceInLine, user_owner
from backend.infra.timestamps import now
from games.series import Score

DUELS_PER_BOT = 10
_RUNNING = duels.c.status == "running"
# Built once, because every open page asks for its running duel again and again.
_OWN_DUEL = select(duels).join(bots).where(bots.c.user_id == bindparam("owner"), duels.c.id == bindparam("duel"))
_OPPONENT = STANDINGS.where(entries.c.id == bindparam("entry"))
_LOSSES = select(kept_games.c.match_id).where(kept_games.c.duel_id == bindparam("duel")).order_by(kept_games.c.match_id)


class DuelService:
    def __init__(
        self, database: Database, bot_service: BotService, dispatcher: JobDispatcher, rate_limiter: RateLimiter
    ) -> None:
        self._database, self._bots, self._rate_limiter = database, bot_service, rate_limiter
        self._dispatcher = dispatcher

    async def start(self, owner: int, bot_id: int, wish: NewDuel) -> Duel:
        await self._rate_limiter.spend(Limit.DUELS_BY_USER, owner)
        game = (await self._bots.get(owner, bot_id)).game
        bot = await self._bots.ready_to_play(owner, bot_id, game)
        async with self._database.write() as connection:
            await job_store.lock_queue(connection)
            await lock_bot(connection, owner, bot_id)
            found = ROSTER.where(entries.c.id == wish.opponent, entries.c.game == game)
            found = found.with_for_update(read=True, key_share=True, of=entries)
            if not (opponent := (await connection.execute(found)).first()):
                raise RefusedError(Reason.NOT_IN_LEAGUE, "opponent")
            if await connection.scalar(select(duels.c.id).join(bots).where(bots.c.user_id == owner, _RUNNING).limit(1)):
                raise RefusedError(Reason.DUEL_RUNNING)
            row = wish.model_dump(exclude={"opponent"}) | {
                "bot_id": bot_id,
                "version": bot.version,
                "entry_id": opponent.id,
                "entry_version": opponent.version,
                "score": Score().model_dump(),
                "status": "running",
                "created_at": now(),
                "played_at": now(),
            }
            started = (await connection.execute(insert(duels).returning(duels), row)).one()
            older = select(duels.c.id).where(duels.c.bot_id == bot_id).order_by(duels.c.id.desc()).offset(DUELS_PER_BOT)
            await connection.execute(delete(duels).where(duels.c.id.in_(older)))
            maps = (wish.games + 1) // 2
            await job_store.enqueue(connection, DUEL_JOB, started.id, "duel", user_owner(owner), maps)
        self._dispatcher.wake()
        async with self._database.read() as connection:
            return await _duel(connection, started)

    async def of_bot(self, owner: int, bot_id: int) -> list[Duel]:
        found = select(duels).join(bots).where(bots.c.user_id == owner, bots.c.id == bot_id).order_by(duels.c.id.desc())
        async with self._database.read() as connection:
            return [
                await _duel(connection, row, self._place_of(owner)) for row in (await connection.execute(found)).all()
            ]

    async def get(self, owner: int, duel_id: int) -> Duel:
        async with self._database.read() as connection:
            if row := (await connection.execute(_OWN_DUEL, {"owner": owner, "duel": duel_id})).first():
                return await _duel(connection, row, self._place_of(owner))
        raise RefusedError(Reason.NO_SUCH_DUEL)

    async def stop(self, owner: int, duel_id: int) -> Duel:
        await self.get(owner, duel_id)
        async with self._database.write() as connection:
            await job_store.lock_queue(connection)
            await end_duel(connection, duel_id, "stopped")
        self._dispatcher.wake()
        return await self.get(owner, duel_id)

    def _place_of(self, owner: int) -> PlaceInLine | None:
        return self._dispatcher.place_of("duel", user_owner(owner))


async def _duel(connection: AsyncConnection, row: Row[Any], waiting: PlaceInLine | None = None) -> Duel:
    opponent = (await connection.execute(_OPPONENT, {"entry": row.entry_id})).first()
    lost = (await connection.scalars(_LOSSES, {"duel": row.id})).all()
    score = Score.model_validate(row.score)
    return Duel(
        id=row.id,
        version=row.version,
        opponent=entry_of(opponent) if opponent else None,
        opponent_version=row.entry_version,
        seed=row.seed,
        games=row.games,
        sprt=row.sprt,
        status=row.status,
        score=score,
        elo=score.elo(),
        verdict=score.sprt() if row.sprt else None,
        waiting=waiting if row.status == "running" else None,
        losses=await summaries(connection, lost) if lost else [],
        created_at=row.created_at,
    )
