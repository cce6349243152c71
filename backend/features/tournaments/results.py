"""A tournament's standings and pairings as the API shows them, and their cache."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakValueDictionary

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.lookup import current_users
from backend.features.tournaments.access import TournamentRow
from backend.features.tournaments.estimates import seconds_for
from backend.features.tournaments.schemas import Entrant, Pairing, Pairings, Progress, TournamentStanding
from backend.features.tournaments.state import State, read_state
from backend.features.tournaments.tables import EntryKind
from backend.infra.db.database import Database
from backend.infra.identity import User
from tournament import knockout, model
from tournament.schedule import round_count, total_games
from tournament.standings import standings

_CACHED_TOURNAMENTS = 16
_MAX_AGE_SECONDS = 10
"""How soon a new name or avatar shows."""
_REUSE_FACTOR, _MAX_REUSE_SECONDS = 20, 2
"""While games come in, results are reused for so many times as long as they took to work out."""


class Results:
    """What is known of a tournament at one revision."""

    def __init__(self, tournament: TournamentRow, state: State, users: dict[int, User]) -> None:
        self.revision: int = tournament.revision
        self.status: str = tournament.status
        self._state, self._model = state, state.model
        shown = [
            row
            for row in state.entries.values()
            if row.kind == EntryKind.SUBMISSION and (row.seed or (row.counts and self.status == "open"))
        ]
        self.entrants = {
            row.id: Entrant(
                entry_id=row.id,
                user=users.get(row.user_id),
                bot_id=row.bot_id if row.user_id else None,
                bot_title=row.masked_title,
                seed=row.seed,
                disqualified=row.disqualified_for is not None,
            )
            for row in shown
        }
        self.standings = [
            TournamentStanding(
                **dict(self.entrants[row.entrant]),
                **{name: getattr(row.tally, name) for name in ("wins", "draws", "losses", "faults", "share")},
                rank=row.rank,
                points=row.points,
                byes=row.byes,
                low=row.tally.interval[0],
                high=row.tally.interval[1],
                tie_breaks=list(row.tie_breaks.values()),
            )
            for row in standings(state.model)
        ]
        rows = state.rows.values()
        self._played = sum(len(row.results) for row in rows)
        self._waiting = sum(row.games - len(row.results) for row in rows if not row.finished)
        self._bot_seconds = sum(row.milliseconds for row in rows) / 1000
        self._unpaired = max(0, total_games(state.model) - sum(bool(row.second_id) for row in rows) * tournament.games)
        playing = [row.round for row in rows if row.round and not row.finished]
        self._round: int = min(playing) if playing else max((row.round for row in rows), default=0)

    def progress(self, cores: int) -> Progress:
        left = 0 if self.status == "finished" else self._waiting + self._unpaired
        per_game = self._bot_seconds / self._played if self._played else None
        return Progress(
            games_played=self._played,
            games_total=self._played + left,
            round=self._round,
            rounds=round_count(self._model),
            seconds_left=None if per_game is None else seconds_for(left, self._model.games, per_game, cores),
        )

    @cached_property
    def pairings(self) -> Pairings:
        made = [self._pairing(each) for each in self._model.pairings if each.round != model.BASELINE_ROUND]
        if self._model.format == "knockout":
            made = sorted([*made, *self._open_places()], key=lambda each: (each.round, each.slot))
        return Pairings(entrants=list(self.entrants.values()), pairings=made)

    def _pairing(self, pairing: model.Pairing) -> Pairing:
        row, played = self._state.row_of(pairing), len(pairing.results)
        mine = sum(result.points for result in pairing.results.values())
        contested, games, finished = self._model.is_contested(pairing), row.games, row.finished
        if self._model.format == "knockout":
            winner, games = knockout.winner(self._model, pairing), knockout.game_count(self._model, pairing)
            finished, contested = winner is not None, contested or played >= games
        elif contested:
            lead = 2 * mine - played
            winner = (pairing.first if lead > 0 else pairing.second) if finished and lead else None
        else:
            winner = next((each for each in (pairing.first, pairing.second) if each not in self._model.removed), None)
        how = "walkover" if not contested else "seed" if winner and 2 * mine == played else "games"
        return Pairing(
            id=row.id,
            round=pairing.round,
            slot=pairing.position,
            third_place=knockout.is_for_third_place(self._model, pairing),
            first=pairing.first,
            second=pairing.second,
            points=(mine, played - mine),
            games_played=played,
            games=games if pairing.second else 0,
            finished=finished,
            winner=winner,
            decided_by=None if not finished else how if pairing.second else "bye",
        )

    def _open_places(self) -> Iterator[Pairing]:
        """Yield the places of the bracket that are not paired yet, with the sides that are known."""
        rounds, made = round_count(self._model), {(each.round, each.position): each for each in self._model.pairings}
        places = [(number, slot) for number in range(2, rounds + 1) for slot in range(2 ** (rounds - number))]
        if len(self._model.entrants) >= 4:
            places.append((rounds, 1))
        for number, slot in places:
            if (number, slot) not in made:
                third_place = (number, slot) == (rounds, 1)
                side, start = (knockout.loser, 0) if third_place else (knockout.winner, 2 * slot)
                before = made.get((number - 1, start)), made.get((number - 1, start + 1))
                first, second = (side(self._model, each) if each else None for each in before)
                yield Pairing(
                    id=None,
                    round=number,
                    slot=slot,
                    third_place=third_place,
                    first=first,
                    second=second,
                    points=(0, 0),
                    games_played=0,
                    games=self._model.games,
                    finished=False,
                    winner=None,
                    decided_by=None,
                )


async def read_results(connection: AsyncConnection, tournament: TournamentRow) -> Results:
    state = await read_state(connection, tournament)
    users = await current_users(connection, [row.user_id for row in state.entries.values() if row.user_id])
    return Results(tournament, state, users)


@dataclass(frozen=True, slots=True)
class _Cached:
    results: Results
    made_at: float
    reuse_seconds: float

    def serves(self, tournament: TournamentRow) -> bool:
        age = time.monotonic() - self.made_at
        if self.results.revision >= tournament.revision:
            return age < _MAX_AGE_SECONDS
        return self.results.status == tournament.status == "running" and age < self.reuse_seconds


class ResultsCache:
    """Works out a tournament's results once for all who poll them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cached: dict[int, _Cached] = {}
        self._reading: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, tournament: TournamentRow) -> Results:
        """Call it with no connection held, since many may wait here for one who needs a connection."""
        async with self._reading.setdefault(tournament.id, asyncio.Lock()):
            cached = self._cached.pop(tournament.id, None)
            if not cached or not cached.serves(tournament):
                began = time.thread_time()
                async with self._database.read() as connection:
                    results = await read_results(connection, tournament)
                reuse = min(_REUSE_FACTOR * (time.thread_time() - began), _MAX_REUSE_SECONDS)
                cached = _Cached(results, time.monotonic(), reuse)
            self._cached[tournament.id] = cached
            if len(self._cached) > _CACHED_TOURNAMENTS:
                del self._cached[next(iter(self._cached))]
        return cached.results
