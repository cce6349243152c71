"""Two backends change one account at the same moment."""

import asyncio

import pytest
from sqlalchemy import func, insert, select

from backend.features.accounts.schemas import PasswordChange
from backend.features.accounts.tables import logins
from backend.features.admin.users import set_banned
from backend.features.matches.tables import bot_logs, matches
from backend.features.ranking.points import Outcome, award
from backend.features.ranking.ratings import editing
from backend.features.ranking.service import LadderService
from backend.infra.cluster.tables import events
from backend.infra.timestamps import now
from tests.support.backends import ME, only_on_postgres
from tests.support.players import PASSWORD
from tests.support.storage import until_waiting

pytestmark = pytest.mark.anyio


@only_on_postgres
@pytest.mark.parametrize("ending", ["password", "ban"])
async def test_a_login_made_at_that_very_moment_is_ended_too(backends, ending):
    first, second = backends
    mine, change = await first.log_in(), PasswordChange(current_password=PASSWORD, password="another password")
    async with first.database.write_urgent() as blocker:
        await blocker.exec_driver_sql("LOCK TABLE logins IN SHARE MODE")
        late = asyncio.create_task(first.accounts.log_in(ME, ""))
        await until_waiting(first.database, 1)
        end = asyncio.create_task(
            set_banned(second.database, "me", True)
            if ending == "ban"
            else second.accounts.change_password(mine, change, "")
        )
        await until_waiting(first.database, 2)
    await asyncio.gather(late, end)
    assert await first.column(select(logins.c.id)) == ([] if ending == "ban" else [mine.id])


async def test_a_token_works_anywhere_and_every_ended_login_is_announced(backends):
    first, second = backends
    (registered,) = await first.column(select(logins.c.id))
    leaving = await second.accounts.authenticate((await first.accounts.log_in(ME, "")).token)
    staying = await first.log_in()
    await second.accounts.log_out(leaving)
    await first.accounts.change_password(staying, PasswordChange(current_password=PASSWORD, password=PASSWORD), "")
    await second.accounts.delete(staying, PASSWORD, "")
    announced = await first.column(select(events.c.details).where(events.c.kind == "logins").order_by(events.c.id))
    assert announced == [{"user": 1, "ended": [each]} for each in (leaving.id, registered, staying.id)]


@only_on_postgres
async def test_a_deletion_gives_way_to_a_settlement_that_would_deadlock_with_it(backends):
    first, second = backends
    login = await first.log_in()
    match = {"game": "snake", "rules": 1, "seed": 0, "options": {}, "origin": "queue", "status": "finished"}
    async with first.database.write() as settling:
        match_id = await settling.scalar(
            insert(matches).values(**match, started_at=now(), inputs=[]).returning(matches.c.id)
        )
        async with editing(settling, [1], ["snake"]) as ladders:
            award(ladders, "snake", {1: Outcome.WIN})
        deleting = asyncio.create_task(second.accounts.delete(login, PASSWORD, ""))
        await until_waiting(first.database, 1)
        await settling.execute(insert(bot_logs).values(match_id=match_id, seat=0, user_id=1, moves=[]))
    await deleting
    assert await first.column(select(func.count()).select_from(bot_logs)) == [0]
    assert (await LadderService(first.database).page("snake", 9)).total == 0
