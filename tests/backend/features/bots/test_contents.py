"""How long the contents of files are kept, on each database."""

import pytest
from sqlalchemy import delete, select, update

from backend.features.bots import quota
from backend.features.bots.contents import UPLOAD_LIFETIME, read_content
from backend.features.bots.jobs import sweep_contents
from backend.features.bots.schemas import NamedFile
from backend.features.bots.tables import bots, file_contents
from backend.features.bots.uploads import FileService
from backend.features.league.ratings import code_hash
from backend.infra.cluster.bus import MessageBus
from backend.infra.errors import RefusedError
from backend.infra.rate_limits import RateLimiter
from backend.infra.timestamps import now
from botproject.project import content_hash
from botrunner.models import Build, Program
from tests.support.backends import DRAFT, outcomes
from tests.support.storage import race

pytestmark = pytest.mark.anyio


async def upload(backend, content):
    async def body():
        yield content

    return await FileService(backend.database, RateLimiter(False, MessageBus())).upload(1, body())


def naming(content):
    return DRAFT.model_copy(update={"files": [NamedFile(path="data", sha256=content_hash(content))]})


@pytest.fixture
def compiler(clients, monkeypatch):
    """Stands in for the runner's compiler. It first awaits the calls that a test adds to it."""
    meanwhile = []

    async def compile_after(program):
        while meanwhile:
            await meanwhile.pop()
        return Build(ok=True, diagnostics=[])

    monkeypatch.setattr(clients.runner, "compile", compile_after)
    return meanwhile


async def test_only_old_uploads_that_no_bot_uses_expire(backends, compiler, monkeypatch):
    first = backends[0]
    await upload(first, b"saved")
    await first.bots.create(1, "snake", naming(b"saved"))
    for content in (b"saved", b"old", b"sent again"):
        await upload(first, content)
    async with first.database.write() as connection:
        await connection.execute(update(file_contents).values(uploaded_at=now() - UPLOAD_LIFETIME))
    await upload(first, b"sent again")
    await sweep_contents(first.database)
    kept = {content_hash(each) for each in (b"saved", b"sent again", DRAFT.source.encode())}
    assert set(await first.column(select(file_contents.c.sha256))) == kept

    monkeypatch.setattr(quota, "MAX_UNSAVED_UPLOADS", 1)
    with pytest.raises(RefusedError, match="no bot uses"):
        await upload(first, b"one more")

    async with first.database.write() as connection:
        await connection.execute(delete(bots))  # As a cascade from another table would.
    await sweep_contents(first.database)
    assert await first.column(select(file_contents.c.sha256)) == [content_hash(b"sent again")]


async def test_a_save_is_whole_or_refused_when_its_files_are_deleted_meanwhile(backends, compiler):
    first, second = backends
    await upload(first, b"book")
    old = await first.bots.create(1, "snake", naming(b"book"))
    await upload(first, b"book")  # An upload outlasts the bot that had the same content.
    compiler.append(second.bots.remove(1, old.id))
    new = await first.bots.create(1, "snake", naming(b"book"))
    assert [chunk async for chunk in read_content(second.database, new.files[0].sha256)] == [b"book"]

    compiler.append(second.bots.remove(1, new.id))
    with pytest.raises(RefusedError, match="Upload them again: data"):
        await first.bots.create(1, "snake", naming(b"book"))
    assert (await first.bots.summaries(1), await first.column(select(file_contents.c.id))) == ([], [])


async def test_two_uploads_at_once_share_a_content_and_the_quota(backends, monkeypatch):
    monkeypatch.setattr(quota, "MAX_CODE_BYTES", 10)
    for contents, expected in ((b"same", b"same"), "Content"), ((b"left", b"right"), "code_quota"):
        results = await race(backends[0].database, "file_contents", *map(upload, backends, contents))
        assert outcomes(results) == ["Content", expected]


def test_the_league_takes_bots_for_the_same_code_only_if_all_files_agree():
    one, renamed, other = (
        code_hash(Program(language="python", source=source, files={path: content_hash(content)}))
        for source, path, content in (("a = 1", "w", b"1"), ("a=1", "v", b"1"), ("a = 1", "w", b"2"))
    )
    assert one == renamed != other
    assert code_hash(Program(language="python", source="a = 1")) == content_hash(b"a=1")
