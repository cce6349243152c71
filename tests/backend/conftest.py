"""Fixtures that run the backend's parts in the test's own process, on each database."""

import pytest
from sqlalchemy import insert

from backend.features.accounts.schemas import Registration
from backend.features.accounts.tables import users
from backend.features.accounts.tokens import Tokens
from backend.features.ranking.points import enrol
from backend.infra.clients.redaction import RedactionClient
from backend.infra.clients.runner import RunnerClient
from backend.infra.db.data_folder import DataFolder
from backend.infra.settings import Settings
from backend.infra.timestamps import now
from tests.support.backends import ME, Backend, ServiceClients
from tests.support.matches import USERS
from tests.support.storage import two_databases


@pytest.fixture
async def databases(tmp_path, database_url):
    """Two handles on one database, in which the `USERS` have accounts."""
    async with two_databases(tmp_path, database_url) as (first, second):
        async with first.write() as connection:
            for n in USERS:
                await connection.execute(
                    insert(users).values(name=str(n), name_key=str(n), password_hash="", created_at=now())
                )
                await enrol(connection, n)
        yield first, second


@pytest.fixture
async def clients(server):
    """Clients of the shared server's small services."""
    given = server.service("backend").environ()
    wanted = (name for name in Settings.model_fields if f"KOB_{name.upper()}" in given)
    settings = Settings(**{name: given[f"KOB_{name.upper()}"] for name in wanted})
    opened = ServiceClients(RunnerClient(settings, read_file=None), RedactionClient(settings))
    yield opened
    for client in opened:
        await client.replicas.close()


@pytest.fixture
async def backends(tmp_path, database_url, clients):
    """Two backends on one database. Its only user is `ME`, whose id is 1."""
    async with two_databases(tmp_path, database_url) as handles:
        both = []
        for number, database in enumerate(handles):
            tokens = Tokens()
            await tokens.load_key(database, DataFolder(tmp_path / str(number if database.shared else 0)))
            both.append(Backend(database, clients, tokens))
        await both[0].accounts.register(Registration(**ME.model_dump()), "")
        yield both
