"""Accounts that staff create and reset."""

import pytest

from backend.features.accounts.managed import create_account, reset_account
from backend.features.accounts.roles import store_role
from backend.features.accounts.schemas import Credentials
from backend.infra.errors import RefusedError
from tests.support.backends import ME

pytestmark = pytest.mark.anyio


async def test_a_new_account_gets_a_random_name_that_is_free(databases, monkeypatch):
    numbers, created = iter([7, 7, 123456]), []
    monkeypatch.setattr("backend.features.accounts.managed.secrets.randbelow", lambda _limit: next(numbers))

    async def hook(_connection, user_id):
        created.append(user_id)

    async with databases[0].write() as connection:
        users = [await create_account(connection, [hook]) for _ in range(2)]
    assert created == [user.id for user in users]
    assert [user.username for user in users] == ["student-000007", "student-123456"]


async def test_a_reset_voids_the_password_and_only_an_admin_resets_staff(backends):
    accounts, database = backends[0].accounts, backends[0].database
    session = await accounts.log_in(ME, "")
    async with database.write() as connection:
        await store_role(connection, 1, "teacher")
        with pytest.raises(RefusedError, match="only an admin"):
            await reset_account(connection, 1)
        await reset_account(connection, 1, by_admin=True)
    with pytest.raises(RefusedError, match="Please log in"):
        await accounts.authenticate(session.token)
    for password in (ME.password, ""):
        with pytest.raises(RefusedError, match="password is wrong"):
            await accounts.log_in(Credentials(username=ME.username, password=password), "")
