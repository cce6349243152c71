"""Whether the site's queries slow as it grows, on SQLite and on PostgreSQL."""

import asyncio
import itertools
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from sqlalchemy import delete, update

from backend.features.accounts.tables import users
from backend.features.league.retention import sweep
from backend.features.league.roster import STANDINGS
from backend.features.league.tables import entries
from backend.features.matches.retention import trim
from backend.features.matches.service import MatchService
from backend.features.matches.tables import seats
from backend.features.profiles.service import ProfileService
from backend.features.ranking.pair_limit import pairs_at_limit
from backend.features.ranking.points import set_ranked
from backend.features.ranking.service import LadderService
from backend.infra.db.database import Database
from backend.infra.paging import write_cursor
from benchmarks.large_site import FREQUENT_PLAYER, LEAGUE_ENTRIES, SECOND, fill
from benchmarks.verdict import conclude
from tests.support.databases import Postgres

_SMALL, _LARGE, _MAX_GROWTH, _ROUNDS = 10_000, 1_000_000, 2, 41
_GAME = "snake"
Call = Callable[[], Awaitable[object]]


def _calls(database: Database, size: int, began: int) -> dict[str, Call]:
    ladder, matches, profiles = LadderService(database), MatchService(database), ProfileService(database)
    middle = size // 2
    in_the_tie, long_ago = write_cursor(1500, middle), write_cursor(began + middle * SECOND, middle)
    users_to_delete = itertools.count(LEAGUE_ENTRIES + 1)

    async def classic_records() -> None:
        await matches.with_records((await matches.page(_GAME, 10, skip=40)).items)
        await matches.count(_GAME)

    async def profile() -> None:
        await profiles.profile(FREQUENT_PLAYER)
        await ladder.standing(_GAME, FREQUENT_PLAYER)
        await profiles.history(FREQUENT_PLAYER, _GAME)

    async def league_tail() -> None:
        async with database.read() as connection:
            await connection.execute(STANDINGS.where(entries.c.game == _GAME).order_by(entries.c.floor).limit(20))

    async def pair_limit() -> None:
        async with database.read() as connection:
            await pairs_at_limit(connection, [(size, FREQUENT_PLAYER)])

    async def trimming() -> None:
        async with database.write() as connection:
            await trim(connection, FREQUENT_PLAYER, _GAME)

    async def deletion() -> None:
        user_id = next(users_to_delete)
        async with database.write() as connection:
            await connection.execute(update(seats).where(seats.c.user_id == user_id).values(user_id=None))
            await set_ranked(connection, user_id, False)
            await connection.execute(delete(users).where(users.c.id == user_id))

    return {
        "Ladder, first page": lambda: ladder.page(_GAME, 20),
        "Ladder, halfway down": lambda: ladder.page(_GAME, 20, in_the_tie),
        "My rank": lambda: ladder.standing(_GAME, middle),
        "Ladder by rating, first page": lambda: ladder.page(_GAME, 20, sort="rating"),
        "Ladder by rating, halfway down": lambda: ladder.page(_GAME, 20, write_cursor(640, middle), sort="rating"),
        "My rank by rating": lambda: ladder.standing_if_any(_GAME, FREQUENT_PLAYER, "rating"),
        "A pair's rated matches": pair_limit,
        "Records, first page": lambda: matches.page(_GAME, 20),
        "Records, halfway back": lambda: matches.page(_GAME, 20, long_ago),
        "A user's records": lambda: matches.page(_GAME, 20, None, FREQUENT_PLAYER),
        "A user's records, halfway back": lambda: matches.page(_GAME, 20, long_ago, FREQUENT_PLAYER),
        "Profile": profile,
        "Classic ladder, page 5": lambda: ladder.page(_GAME, 10, skip=40),
        "Classic records, page 5 and the count": classic_records,
        f"League of {LEAGUE_ENTRIES:,}, last page": league_tail,
        "Sweeping league games": lambda: sweep(database),
        "Trimming after a match": trimming,
        "Deleting an account": deletion,
    }


async def _milliseconds(call: Call) -> float:
    start = time.perf_counter()
    await call()
    return (time.perf_counter() - start) * 1000


async def _compare(kind: str, small: Database, large: Database) -> float:
    """Print a table of each query's time on both sites, and return the greatest growth."""
    async with small.opened(), large.opened():
        sites = [_calls(each, size, await fill(each, size)) for each, size in ((large, _LARGE), (small, _SMALL))]
        print(f"| {kind} | {_SMALL:,} users and records | {_LARGE:,} | Growth |\n|---|---|---|---|")
        growths: list[float] = []
        for name in sites[0]:
            # In turns, so that whatever else the machine does falls on both alike.
            rounds = [[await _milliseconds(calls[name]) for calls in sites] for _ in range(_ROUNDS)]
            at_large, at_small = map(statistics.median, zip(*rounds, strict=True))
            growths.append(at_large / at_small)
            print(f"| {name} | {at_small:.2f} ms | {at_large:.2f} ms | {growths[-1]:.2f}× |", flush=True)
    print()
    return max(growths)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        small, large = Path(name, "small"), Path(name, "large")
        on_sqlite = asyncio.run(_compare("SQLite", Database(small), Database(large)))
    with Postgres() as server:
        databases = (Database(Path(), server.new_database()) for _ in range(2))
        on_postgres = asyncio.run(_compare("PostgreSQL", *databases))
    target = f"each takes at most {_MAX_GROWTH}× as long at {_LARGE:,} as at {_SMALL:,}"
    conclude(target, max(on_sqlite, on_postgres) <= _MAX_GROWTH)


if __name__ == "__main__":
    main()
