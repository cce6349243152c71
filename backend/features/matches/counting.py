"""How many matches are listed, at a cost that does not grow with their number.

A stored count covers the past, and the last minutes are counted afresh. A counter that each settlement raised would
make all settlements, on all backends, wait for one row.
"""

from datetime import timedelta

from sqlalchemy import func, select

from backend.features.matches.tables import listed_counts, matches
from backend.infra.db.database import Database, upsert
from backend.infra.timestamps import from_microseconds, now

_SETTLED = timedelta(minutes=10)
"""The age past which the count is final. It is well above both a transaction's life and any drift between clocks."""
_RENEW_AFTER = timedelta(minutes=1)


async def count_listed(database: Database, game: str) -> int:
    listed, settled = select(func.count()).where(matches.c.game == game), now() - _SETTLED
    async with database.read() as connection:
        stored = select(listed_counts.c.before, listed_counts.c.matches).where(listed_counts.c.game == game)
        before, earlier = (await connection.execute(stored)).first() or (from_microseconds(0), 0)
        if stale := before < settled - _RENEW_AFTER:
            between = listed.where(matches.c.listed_at >= before, matches.c.listed_at < settled)
            before, earlier = settled, earlier + (await connection.execute(between)).scalar_one()
        later = (await connection.execute(listed.where(matches.c.listed_at >= before))).scalar_one()
    if stale:
        # Each pair is true on its own, so it does not matter which backend writes last.
        pair = {"before": before, "matches": earlier}
        async with database.write() as connection:
            store = upsert(connection, listed_counts).on_conflict_do_update(index_elements=["game"], set_=pair)
            await connection.execute(store.values(game=game, **pair))
    return int(earlier + later)
