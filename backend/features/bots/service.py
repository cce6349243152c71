"""Stores users' bots. Every query here names the owner, so nobody else can read a source."""

import asyncio
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, Select, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.bots.quota import require_room_for_bot, require_room_for_code, version_size
from backend.features.bots.schemas import Bot, BotDraft, BotSummary, PlayingBot, SaveBase, Version, VersionSummary
from backend.features.bots.tables import bot_versions, bots
from backend.features.bots.validation import does_not_compile, require_runnable, validate_draft
from backend.infra.clients.runner import RunnerClient
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.caller import Caller
from backend.infra.scheduling.fair_queue import FairQueue, FairQueues
from backend.infra.scheduling.usage import user_owner
from backend.infra.timestamps import now
from backend.live.models import Seat
from botrunner.models import Build, House, Program
from games.catalog import GAMES

KEPT_VERSIONS = 200
_ANY_BASE = SaveBase()


class BotService:
    """Compiles, stores and reads bots and their versions."""

    def __init__(self, database: Database, runner: RunnerClient, queues: FairQueues, rate_limiter: RateLimiter) -> None:
        self._database, self._runner, self._rate_limiter = database, runner, rate_limiter
        self._queues = queues
        self._compile_queues: dict[str, FairQueue] = {}
        """A queue for each language, so that a quick check never waits behind a slow compiler."""
        self._saving: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()

    async def summaries(self, owner: int) -> list[BotSummary]:
        async with self._database.read() as connection:
            rows = await connection.execute(_summaries(owner).order_by(bots.c.id))
        return [BotSummary.model_validate(row, from_attributes=True) for row in rows]

    async def with_sources(self, owner: int) -> list[Bot]:
        async with self._database.read() as connection:
            rows = await connection.execute(_summaries_with_source(owner).order_by(bots.c.id))
        return [Bot.model_validate(row, from_attributes=True) for row in rows]

    async def get(self, owner: int, bot_id: int) -> Bot:
        async with self._database.read() as connection:
            return await _load(connection, owner, bot_id)

    async def create(
        self, owner: int, game: str, draft: BotDraft, *, must_compile: bool = False, caller: Caller | None = None
    ) -> Bot:
        if not GAMES[game].house_bots:
            raise RefusedError(Reason.NO_BOTS, "game")
        draft = validate_draft(draft)
        await self._rate_limiter.spend(Limit.BOT_SAVES_BY_USER, owner)
        async with self._database.read() as connection:  # Refuses without the wait for the compiler.
            await require_room_for_bot(connection, owner)
            await require_room_for_code(connection, owner, version_size(draft.source, []))
        build = await self._compile(caller or Caller(user_owner(owner)), draft, must_compile)
        row = {
            "user_id": owner,
            "game": game,
            "version": 0,
            "created_at": now(),
            "updated_at": now(),
            **_title_and_description(draft),
        }
        async with self._database.write() as connection:
            await lock_account(connection, owner)
            await require_room_for_bot(connection, owner)
            bot_id = (await connection.execute(insert(bots).returning(bots.c.id), row)).scalar_one()
            await _add_version(connection, owner, bot_id, draft, build)
            return await _load(connection, owner, bot_id)

    async def save(
        self,
        owner: int,
        bot_id: int,
        draft: BotDraft,
        *,
        base: SaveBase = _ANY_BASE,
        must_compile: bool = False,
        caller: Caller | None = None,
        code_only: bool = False,
    ) -> Bot:
        """Save a bot. Code that does not compile is kept with its errors, and the last good version goes on playing."""
        draft = validate_draft(draft)
        await self._rate_limiter.spend(Limit.BOT_SAVES_BY_USER, owner)
        this_bot = update(bots).where(bots.c.id == bot_id, bots.c.user_id == owner)
        # In the order that they came: otherwise an earlier save that compiled slowly would end up the latest.
        async with self._saving.setdefault((owner, bot_id), asyncio.Lock()):
            async with self._database.write() as connection:
                begin = this_bot.values(saves_begun=bots.c.saves_begun + 1)
                number = await connection.scalar(begin.returning(bots.c.saves_begun))
                before = await _load(connection, owner, bot_id)
                _require_base(before, base)
                if not (built := _has_built(before, draft)):
                    freed = await _size_of(connection, _expired(bot_id, before.version + 1, None))
                    await require_room_for_code(connection, owner, version_size(draft.source, []) - freed)
            build = (
                _build_of(before)
                if built
                else await self._compile(caller or Caller(user_owner(owner)), draft, must_compile)
            )
            async with self._database.write() as connection:
                await lock_account(connection, owner)
                await connection.execute(select(bots.c.id).where(bots.c.id == bot_id).with_for_update(key_share=True))
                latest = await _load(connection, owner, bot_id)
                _require_base(latest, base)
                newest = this_bot.where(bots.c.save_stored < number).values(save_stored=number)
                # A save whose base still holds has been overtaken by nothing that matters.
                overtaken = not (await connection.execute(newest)).rowcount and base.base_version is None
                if not overtaken:
                    await connection.execute(
                        this_bot.values(updated_at=now(), **({} if code_only else _title_and_description(draft)))
                    )
                if not _has_built(latest, draft):
                    await _add_version(connection, owner, bot_id, draft, build)
                    if overtaken:  # By a later save on another backend, which goes back on top. Both are kept.
                        await _add_version(connection, owner, bot_id, latest, _build_of(latest))
                return await _load(connection, owner, bot_id)

    async def remove(self, owner: int, bot_id: int) -> None:
        removal = delete(bots).where(bots.c.id == bot_id, bots.c.user_id == owner)
        if not (await self._database.write_deletion(lambda connection: connection.execute(removal))).rowcount:
            raise RefusedError(Reason.NO_SUCH_BOT)

    async def ready_to_play(self, owner: int, bot_id: int, game: str) -> PlayingBot:
        bot = await self.get(owner, bot_id)
        if bot.game != game:
            raise RefusedError(Reason.WRONG_GAME)
        if bot.playing_version is None:
            raise RefusedError(Reason.BOT_BROKEN)
        program = await self.program(owner, bot_id, bot.playing_version)
        require_runnable(await self._runner.abilities(), program.language)
        return PlayingBot(bot_id, bot.playing_version, bot.title, program)

    async def versions(self, owner: int, bot_id: int) -> list[VersionSummary]:
        found = _versions(owner, bot_id).with_only_columns(*bot_versions.c[tuple(VersionSummary.model_fields)])
        async with self._database.read() as connection:
            if rows := (await connection.execute(found.order_by(bot_versions.c.number.desc()))).all():
                return [VersionSummary.model_validate(row, from_attributes=True) for row in rows]
        raise RefusedError(Reason.NO_SUCH_BOT)

    async def version(self, owner: int, bot_id: int, number: int) -> Version:
        found = _versions(owner, bot_id).where(bot_versions.c.number == number)
        async with self._database.read() as connection:
            if row := (await connection.execute(found)).first():
                return Version.model_validate(row, from_attributes=True)
        raise RefusedError(Reason.NO_SUCH_VERSION)

    async def restore(
        self, owner: int, bot_id: int, number: int, base: SaveBase = _ANY_BASE, caller: Caller | None = None
    ) -> Bot:
        """Save the old code as a new version, so that nothing in between is lost."""
        bot, old = await self.get(owner, bot_id), await self.version(owner, bot_id, number)
        draft = BotDraft(title=bot.title, description=bot.description, language=old.language, source=old.source)
        return await self.save(owner, bot_id, draft, base=base, caller=caller, code_only=True)

    async def program(self, owner: int, bot_id: int, number: int) -> Program:
        version = await self.version(owner, bot_id, number)
        return Program(language=version.language, source=version.source)

    async def load_into(self, seat: Seat, game: str) -> None:
        """Put its bot into a seat that was read from the database, and so only names it."""
        if seat.player.house:
            seat.bot = House(game=game, name=seat.player.house)
        elif seat.user_id and seat.bot_id and seat.player.bot:
            seat.bot = await self.program(seat.user_id, seat.bot_id, seat.player.bot.version)

    async def _compile(self, caller: Caller, draft: BotDraft, must_compile: bool) -> Build:
        require_runnable(await self._runner.abilities(), draft.language)
        if draft.language not in self._compile_queues:
            self._compile_queues[draft.language] = self._queues.add("save", lambda: self._runner.total_capacity.cores)
        program = Program(language=draft.language, source=draft.source)
        build = await caller.run(self._compile_queues[draft.language], partial(self._runner.compile, program))
        if must_compile and not build.ok:
            raise does_not_compile(build.diagnostics)
        return build


async def lock_bot(connection: AsyncConnection, owner: int, bot_id: int) -> None:
    """Lock the owner's account, and keep the bot from being deleted, until the transaction ends."""
    await lock_account(connection, owner)
    held = select(bots.c.id).where(bots.c.id == bot_id, bots.c.user_id == owner)
    if not await connection.scalar(held.with_for_update(read=True, key_share=True)):
        raise RefusedError(Reason.NO_SUCH_BOT)


def _require_base(bot: Bot, base: SaveBase) -> None:
    pairs = (base.base_version, bot.version), (base.base_title, bot.title), (base.base_description, bot.description)
    if any(given not in (None, stored) for given, stored in pairs):
        raise RefusedError(Reason.BOT_CHANGED, version=bot.version)


def _has_built(bot: Bot, draft: BotDraft) -> bool:
    """Whether the bot's latest version has the draft's code, and compiles."""
    return bot.compiles and (bot.language, bot.source) == (draft.language, draft.source)


def _build_of(bot: Bot) -> Build:
    return Build(ok=bot.compiles, diagnostics=bot.diagnostics)


def _title_and_description(draft: BotDraft) -> dict[str, Any]:
    return {"title": draft.title, "description": draft.description}


def _summaries(owner: int) -> Select[Any]:
    latest = (bot_versions.c.bot_id == bots.c.id) & (bot_versions.c.number == bots.c.version)
    columns = select(bots, bot_versions.c.language, bot_versions.c.compiles)
    return columns.join(bot_versions, latest).where(bots.c.user_id == owner)


def _versions(owner: int, bot_id: int) -> Select[Any]:
    return select(bot_versions).join(bots).where(bots.c.user_id == owner, bots.c.id == bot_id)


def _summaries_with_source(owner: int) -> Select[Any]:
    return _summaries(owner).add_columns(bot_versions.c.source, bot_versions.c.diagnostics)


async def _load(connection: AsyncConnection, owner: int, bot_id: int) -> Bot:
    if row := (await connection.execute(_summaries_with_source(owner).where(bots.c.id == bot_id))).first():
        return Bot.model_validate(row, from_attributes=True)
    raise RefusedError(Reason.NO_SUCH_BOT)


async def _add_version(
    connection: AsyncConnection, owner: int, bot_id: int, draft: BotDraft | Bot, build: Build
) -> None:
    """Store the next version, and delete those that expire. The caller has locked the account."""
    following = bots.c.version + 1
    advance = update(bots).where(bots.c.id == bot_id)
    advance = advance.values(version=following, playing_version=following if build.ok else bots.c.playing_version)
    number, playing = (await connection.execute(advance.returning(bots.c.version, bots.c.playing_version))).one()
    size, expired = version_size(draft.source, build.diagnostics), _expired(bot_id, number, playing)
    await require_room_for_code(connection, owner, size - await _size_of(connection, expired))
    row = {
        "bot_id": bot_id,
        "number": number,
        "language": draft.language,
        "source": draft.source,
        "size": size,
        "compiles": build.ok,
        "diagnostics": [diagnostic.model_dump() for diagnostic in build.diagnostics],
        "created_at": now(),
    }
    await connection.execute(insert(bot_versions), row)
    await connection.execute(delete(bot_versions).where(expired))


def _expired(bot_id: int, latest: int, playing: int | None) -> ColumnElement[bool]:
    """Return the condition for the versions that are too old to keep."""
    number = bot_versions.c.number
    return (bot_versions.c.bot_id == bot_id) & (number <= latest - KEPT_VERSIONS) & (number != playing)


async def _size_of(connection: AsyncConnection, versions: ColumnElement[bool]) -> int:
    return await connection.scalar(select(func.sum(bot_versions.c.size)).where(versions)) or 0
