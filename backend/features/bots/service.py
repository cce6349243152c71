"""Stores users' bots. Every query here names the owner, so nobody else can read a source."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import Select, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.locking import lock_account
from backend.features.bots.contents import content_ids, delete_unused, mark_saved
from backend.features.bots.file_lists import all_hashes, files_missing, read_code, require_files
from backend.features.bots.quota import code_bytes, require_room_for_bot, require_within_quota
from backend.features.bots.schemas import Bot, BotDraft, BotSummary, PlayingBot, SaveBase, Version, VersionSummary
from backend.features.bots.tables import bot_versions, bots
from backend.features.bots.validation import does_not_compile, program_of, require_runnable, validate_draft
from backend.features.bots.versions import KEPT_VERSIONS, add_version, files_of, read_version, versions_of
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.runner_files import FileGoneError
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from backend.infra.scheduling.caller import Caller
from backend.infra.scheduling.fair_queue import FairQueue, FairQueues
from backend.infra.scheduling.usage import user_owner
from backend.infra.timestamps import now
from backend.live.models import Seat
from botproject.project import content_hash
from botrunner.models import Build, House, Program
from games.catalog import GAMES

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
        found = []
        for summary in await self.summaries(owner):
            with suppress(RefusedError):  # It has just been deleted.
                found.append(await self.get(owner, summary.id))
        return found

    async def get(self, owner: int, bot_id: int) -> Bot:
        async with self._database.read() as connection:
            return await _load(connection, owner, bot_id)

    async def create(
        self, owner: int, game: str, draft: BotDraft, *, must_compile: bool = False, caller: Caller | None = None
    ) -> Bot:
        if not GAMES[game].house_bots:
            raise RefusedError(Reason.NO_BOTS, "game")
        draft = validate_draft(draft)
        program = program_of(draft)
        await self._rate_limiter.spend(Limit.BOT_SAVES_BY_USER, owner)
        async with self._database.read() as connection:  # Refuses without the wait for the compiler.
            await require_room_for_bot(connection, owner)
            await require_files(connection, owner, program)
            await _require_room_for_source(connection, owner, program)
        build = await self._compile(caller or Caller(user_owner(owner)), program, must_compile)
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
            await add_version(connection, owner, bot_id, program, build, draft.message or "")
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
                program = program_of(draft, before.files)
                if not (built := _has_built(before, program)):
                    await require_files(connection, owner, program)
                    if before.version < KEPT_VERSIONS:  # After that, a version that expires may make room.
                        await _require_room_for_source(connection, owner, program)
            build = (
                _build_of(before)
                if built
                else await self._compile(caller or Caller(user_owner(owner)), program, must_compile)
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
                    if draft.files is None and latest.files != before.files:  # The files to keep were not compiled.
                        raise RefusedError(Reason.BOT_CHANGED, version=latest.version)
                    await connection.execute(
                        this_bot.values(updated_at=now(), **({} if code_only else _title_and_description(draft)))
                    )
                if _has_built(latest, program):
                    await mark_saved(connection, owner, all_hashes(program).values())
                else:
                    top = await read_version(connection, owner, bot_id, latest.version) if overtaken else None
                    await add_version(connection, owner, bot_id, program, build, draft.message or "")
                    if top:  # A later save on another backend, which goes back on top. Both are kept.
                        await add_version(connection, owner, bot_id, top.program(), _build_of(latest), top.message)
                return await _load(connection, owner, bot_id)

    async def remove(self, owner: int, bot_id: int) -> None:
        async def removal(connection: AsyncConnection) -> None:
            await lock_bot(connection, owner, bot_id)
            await connection.execute(delete(bots).where(bots.c.id == bot_id))
            await delete_unused(connection, owner)

        await self._database.write_deletion(removal)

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
        found = versions_of(owner, bot_id).with_only_columns(*bot_versions.c[tuple(VersionSummary.model_fields)])
        async with self._database.read() as connection:
            if rows := (await connection.execute(found.order_by(bot_versions.c.number.desc()))).all():
                return [VersionSummary.model_validate(row, from_attributes=True) for row in rows]
        raise RefusedError(Reason.NO_SUCH_BOT)

    async def version(self, owner: int, bot_id: int, number: int) -> Version:
        async with self._database.read() as connection:
            if version := await read_version(connection, owner, bot_id, number):
                return version
        raise RefusedError(Reason.NO_SUCH_VERSION)

    async def restore(
        self, owner: int, bot_id: int, number: int, base: SaveBase = _ANY_BASE, caller: Caller | None = None
    ) -> Bot:
        """Save the old code as a new version, so that nothing in between is lost."""
        bot, old = await self.get(owner, bot_id), await self.version(owner, bot_id, number)
        draft = BotDraft(
            title=bot.title,
            description=bot.description,
            language=old.language,
            source=old.source,
            files=list(old.files),
        )
        return await self.save(owner, bot_id, draft, base=base, caller=caller, code_only=True)

    async def program(self, owner: int, bot_id: int, number: int) -> Program:
        return (await self.version(owner, bot_id, number)).program()

    async def load_into(self, seat: Seat, game: str) -> None:
        """Put its bot into a seat that was read from the database, and so only names it."""
        if seat.player.house:
            seat.bot = House(game=game, name=seat.player.house)
        elif seat.user_id and seat.bot_id and seat.player.bot:
            seat.bot = await self.program(seat.user_id, seat.bot_id, seat.player.bot.version)

    async def _compile(self, caller: Caller, program: Program, must_compile: bool) -> Build:
        """Compile a program whose files the owner is known to have, since the runner holds those of all users."""
        language = program.language
        require_runnable(await self._runner.abilities(), language)
        if language not in self._compile_queues:
            self._compile_queues[language] = self._queues.add("save", lambda: self._runner.total_capacity.cores)
        try:
            build = await caller.run(self._compile_queues[language], partial(self._runner.compile, program))
        except FileGoneError as gone:
            raise files_missing([path for path, sha256 in program.files.items() if sha256 == gone.sha256]) from None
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


async def _require_room_for_source(connection: AsyncConnection, owner: int, program: Program) -> None:
    source = program.source.encode()
    if not await content_ids(connection, owner, [content_hash(source)]):
        used = await code_bytes(connection, owner)
        require_within_quota(used, used + len(source))


def _has_built(bot: Bot, program: Program) -> bool:
    """Whether the bot's latest version has this code, and compiles."""
    return bot.compiles and bot.program() == program


def _build_of(bot: Bot) -> Build:
    return Build(ok=bot.compiles, diagnostics=bot.diagnostics)


def _title_and_description(draft: BotDraft) -> dict[str, Any]:
    return {"title": draft.title, "description": draft.description}


def _summaries(owner: int) -> Select[Any]:
    latest = (bot_versions.c.bot_id == bots.c.id) & (bot_versions.c.number == bots.c.version)
    columns = select(bots, bot_versions.c.language, bot_versions.c.compiles)
    return columns.join(bot_versions, latest).where(bots.c.user_id == owner)


async def _load(connection: AsyncConnection, owner: int, bot_id: int) -> Bot:
    found = _summaries(owner).add_columns(bot_versions.c.diagnostics).where(bots.c.id == bot_id)
    row = (await connection.execute(found)).first()
    if row and (code := await read_code(connection, row.language, files_of(bot_id, row.version))):
        return Bot.model_validate(row._asdict() | dict(code))
    raise RefusedError(Reason.NO_SUCH_BOT)
