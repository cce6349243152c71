"""Accounts that staff create and reset."""

import pytest

from backend.features.accounts.managed import create_account, reset_account
from backend.features.accounts.names import MAX_NAME, name_key, validate_name
from backend.features.accounts.roles import store_role
from backend.features.accounts.schemas import Credentials
from backend.infra.errors import RefusedError
from tests.support.backends import ME

pytestmark = pytest.mark.anyio


async def test_every_wish_gives_a_free_and_valid_name(databases):
    wishes, created = ["Ann", "ANN", "张三", "张三", "admin", "", "a@b", "😀", "x" * 99, "x" * 99, "\0"], []

    async def hook(_connection, user_id):
        created.append(user_id)

    async with databases[0].write() as connection:
        users = [await create_account(connection, wish, [hook]) for wish in wishes]
    names = [user.username for user in users]
    assert created == [user.id for user in users]
    assert (names[0], names[2], names[8]) == ("Ann", "张三", "x" * MAX_NAME)
    assert names[1].startswith("ANN-")
    assert names[4].startswith("student-")
    assert len({name_key(validate_name(name)) for name in names}) == len(wishes)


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
