"""Which old matches and bot logs are deleted, on each database."""

import pytest
from sqlalchemy import select

from backend.features.matches import retention
from backend.features.matches.retention import LOGS_KEPT, UNLISTED_KEPT
from backend.features.matches.settlement import end_match
from backend.features.matches.tables import bot_logs, matches
from backend.live.origins import MatchOrigin
from botrunner.models import BotMove
from tests.support.matches import open_between, result, settle

pytestmark = pytest.mark.anyio


@pytest.mark.slow
async def test_only_a_users_newest_logs_and_test_runs_are_kept(databases):
    database, _ = databases

    async def play(origin, *user_ids):
        row = await open_between(database, *user_ids, origin=origin)
        for seat in row.seats:
            seat.log.append(BotMove(step=1))
        return (await settle(database, row, result(1, 2))).id

    rated = await play(MatchOrigin.QUEUE, 1, 2)
    tests = [await play(MatchOrigin.TEST, 1, 1) for _ in range(UNLISTED_KEPT + 1)]
    later = [await play(MatchOrigin.QUEUE, 1, 3) for _ in range(LOGS_KEPT - UNLISTED_KEPT)]
    async with database.read() as connection:
        assert list(await connection.scalars(select(matches.c.id).order_by("id"))) == [rated, *tests[1:], *later]
        logs = (await connection.execute(select(bot_logs.c.user_id, bot_logs.c.match_id))).all()
    assert {match for user, match in logs if user == 1} == {*tests[1:], *later}
    assert (2, rated) in logs


async def test_only_the_newest_duel_logs_are_kept(databases, monkeypatch):
    monkeypatch.setattr(retention, "DUEL_LOGS_KEPT", 1)
    rows = [
        await open_between(databases[0], 1, 2, origin=origin)
        for origin in (MatchOrigin.LEAGUE, MatchOrigin.DUEL, MatchOrigin.DUEL)
    ]
    async with databases[0].write() as connection:
        for row in rows:
            row.seats[0].log.append(BotMove(step=1))
            await end_match(connection, row, result(1, 2))
        await retention.trim_duel_logs(connection, 1)
        assert set(await connection.scalars(select(bot_logs.c.match_id))) == {rows[0].id, rows[2].id}
