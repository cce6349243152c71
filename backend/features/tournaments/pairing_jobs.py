"""Plays the maps of a pairing as a job, and stores its games."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import bindparam, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.tables import USER_COLUMNS, users
from backend.features.league.maps import cancelled, play_maps
from backend.features.league.retention import store_game
from backend.features.tournaments import limits
from backend.features.tournaments.access import TournamentRow, lock_tournament
from backend.features.tournaments.advancing import advance
from backend.features.tournaments.pacing import note_slow_bots
from backend.features.tournaments.queueing import stop_pairings
from backend.features.tournaments.reading import EntryRow, PairingRow, StoredGame, code_of
from backend.features.tournaments.submissions import choose_submission
from backend.features.tournaments.tables import SCHEDULED, PairingKind, entries, kept_matches, pairings, tournaments
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.clients.service_client import ServiceDownError
from backend.infra.db.database import Database
from backend.infra.identity import user_of
from backend.infra.scheduling.job_dispatcher import JobResult
from backend.infra.scheduling.job_store import Job
from backend.live.models import Seat
from backend.live.origins import MatchOrigin
from backend.live.schemas import Player, SeatedBot
from botrunner.models import House, Program, Series, SeriesGame
from games.catalog import GAMES
from games.series import points_of

_THIS = pairings.c.id == bindparam("pairing")
_PAIRING = select(pairings, *tournaments.c["game", "move_ms"]).join(tournaments).where(_THIS, ~pairings.c.finished)
_SIDES = select(entries, users.c.banned, *USER_COLUMNS).outerjoin(users).where(entries.c.id.in_(bindparam("ids")))
_CHANGE_PAIRING = update(pairings).where(_THIS)
_CHANGE_ENTRY = update(entries).where(entries.c.id == bindparam("entry"))
_ANY_UNFINISHED = select(
    exists().where(
        pairings.c.tournament_id == bindparam("tournament"), pairings.c.kind == bindparam("kind"), ~pairings.c.finished
    )
)


class PairingJobs:
    def __init__(self, database: Database, runner: RunnerClient, redaction: RedactionClient) -> None:
        self._database, self._runner, self._redaction = database, runner, redaction

    async def run(self, job: Job) -> JobResult:
        async with self._database.read() as connection:
            if not (pairing := (await connection.execute(_PAIRING, {"pairing": job.subject})).first()):
                return cancelled(job)
            sides = await _sides(connection, pairing)
            bots = [await _bot_of(connection, pairing.game, side) for side in sides]
        if not all(bots):
            absent = [side.id for side, bot in zip(sides, bots, strict=True) if side and not bot]
            return JobResult(len(job.units), store=partial(_give_up, pairing=pairing, absent=absent))
        played = await play_maps(self._runner, job, _seats(pairing.game, sides), _series(job, pairing, bots))
        masked_title = None
        if pairing.kind == PairingKind.CHECK and sides[0] and sides[0].title:
            with suppress(ServiceDownError):  # Others then see no title until `mask_titles` has run.
                masked_title = await self._redaction.mask_label(sides[0].title)
        result = played.result(partial(_store, pairing_id=pairing.id, games=played.games, masked_title=masked_title))
        # Entrants do not choose when a tournament plays, so all the time is charged to whoever it is played for.
        return replace(result, seconds_by_owner={job.owner: sum(result.seconds_by_owner.values())})


async def _sides(connection: AsyncConnection, pairing: PairingRow) -> list[EntryRow | None]:
    ids = [pairing.first_id, pairing.second_id]
    found = {row.id: row for row in await connection.execute(_SIDES, {"ids": ids})}
    return [found.get(each) for each in ids]


def _house_name(game: str, side: EntryRow | None) -> str | None:
    """Return the name of a side's house bot. A check has no second entry, and is against the weakest."""
    return side.house if side else next(iter(GAMES[game].house_bots))


async def _bot_of(connection: AsyncConnection, game: str, side: EntryRow | None) -> Program | House | None:
    """Return a side's bot, or None if its account is deleted or banned."""
    if name := _house_name(game, side):
        return House(game=game, name=name)
    code = await code_of(connection, side.id) if side and not side.banned else None
    return code.program() if code else None


def _seats(game: str, sides: list[EntryRow | None]) -> list[Seat]:
    def seat(side: EntryRow | None) -> Seat:
        if not side or side.house:
            return Seat(Player(user=None, house=_house_name(game, side), bot=None, points=None))
        user = user_of(side.user_id, side.name, side.avatar_version) if side.user_id else None
        bot = SeatedBot(id=side.bot_id, title=side.masked_title, version=side.version)
        return Seat(Player(user=user, house=None, bot=bot, points=None), bot_id=side.bot_id)

    return [seat(side) for side in sides]


def _series(job: Job, pairing: PairingRow, bots: list[Program | House | None]) -> Series:
    return Series(
        game=pairing.game,
        bots=bots,
        seed=pairing.seed,
        start=2 * job.units.start,
        stop=min(2 * job.units.stop, pairing.games),
        priority=job.priority,
        move_ms=pairing.move_ms,
    )


async def _store(
    connection: AsyncConnection, pairing_id: int, games: list[SeriesGame], masked_title: str | None
) -> None:
    pairing = (await connection.execute(_PAIRING, {"pairing": pairing_id})).first()
    if not pairing or not (tournament := await lock_tournament(connection, pairing.tournament_id)):
        return
    if masked_title:
        named = update(entries).where(entries.c.id == pairing.first_id, entries.c.title.is_not(None))
        await connection.execute(named.values(masked_title=masked_title))
    sides = await _sides(connection, pairing)
    if not sides[0]:  # It went with its account.
        return
    await note_slow_bots(connection, tournament, sides, games)
    seats, logs_kept = _seats(pairing.game, sides), [side.logs_kept if side else 0 for side in sides]
    results = dict(pairing.results)
    for game in games:
        if str(game.index) not in results:  # A map may have had its first game before a tie or a disqualification.
            results[str(game.index)] = list(await _store_game(connection, pairing, game, seats, logs_kept))
    for side, count in zip(sides, logs_kept, strict=True):
        if side and count != side.logs_kept:
            await connection.execute(_CHANGE_ENTRY, {"entry": side.id, "logs_kept": count})
    finished = len(results) >= pairing.games
    milliseconds = pairing.milliseconds + round(sum(sum(game.wall_ms) for game in games))
    await connection.execute(_CHANGE_PAIRING, {"pairing": pairing_id, "results": results, "milliseconds": milliseconds})
    if not finished:
        return
    await stop_pairings(connection, pairings.c.id == pairing_id)
    if pairing.kind == PairingKind.CHECK:
        await _end_check(connection, tournament, sides[0], games[0])
    elif pairing.kind in SCHEDULED and not await connection.scalar(
        _ANY_UNFINISHED, {"tournament": tournament.id, "kind": pairing.kind}
    ):
        await advance(connection, tournament)


async def _store_game(
    connection: AsyncConnection, pairing: PairingRow, game: SeriesGame, seats: list[Seat], logs_kept: list[int]
) -> StoredGame:
    """Store a game as a match, with the logs for which its entries have room. It raises `logs_kept`."""
    faults = [game.record.players[side ^ game.seat].fault for side in (0, 1)]
    for side in (0, 1):
        seat = side ^ game.seat
        if side == 0 and pairing.kind in (PairingKind.CHECK, PairingKind.PRACTICE):
            continue
        lost = points_of(game.record, seat) == 0
        room = limits.FAULT_LOGS_KEPT if faults[side] else limits.LOSS_LOGS_KEPT if lost else limits.LOGS_KEPT
        if logs_kept[side] >= room:
            game.logs[seat] = []
        logs_kept[side] += bool(game.logs[seat])
    match_id = await store_game(connection, game, seats, MatchOrigin.TOURNAMENT)
    await connection.execute(insert(kept_matches), {"match_id": match_id, "pairing_id": pairing.id})
    return StoredGame._make((points_of(game.record, game.seat), game.seat, *faults, match_id))


async def _end_check(connection: AsyncConnection, tournament: TournamentRow, entry: EntryRow, game: SeriesGame) -> None:
    fault, detail = next(((move.fault, move.detail) for move in game.logs[game.seat] if move.fault), (None, ""))
    # A stack trace may hold NUL, which PostgreSQL cannot store.
    told = detail.replace("\0", "\ufffd") if entry.user_id else None
    verdict = {"check_status": "failed" if fault else "passed", "check_fault": fault, "check_detail": told}
    await connection.execute(_CHANGE_ENTRY, {"entry": entry.id, **verdict})
    if entry.user_id:
        await choose_submission(connection, tournament, entry.user_id)


async def _give_up(connection: AsyncConnection, pairing: PairingRow, absent: list[int]) -> None:
    """End a pairing that cannot be played. In the tournament itself, the absent entries are then out of it."""
    if not (tournament := await lock_tournament(connection, pairing.tournament_id)):
        return
    await stop_pairings(connection, pairings.c.id == pairing.id)
    if pairing.kind == PairingKind.CHECK:
        await connection.execute(_CHANGE_ENTRY, {"entry": pairing.first_id, "check_status": "failed"})
    elif pairing.kind in SCHEDULED:
        out = update(entries).where(entries.c.id.in_(absent), entries.c.disqualified_for.is_(None))
        await connection.execute(out.values(disqualified_for=""))
        await advance(connection, tournament)
