"""Takes in the files of bots, singly or as a whole project, and hands them out again."""

import asyncio
import errno
import hashlib
import io
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from tempfile import SpooledTemporaryFile
from typing import IO
from weakref import WeakValueDictionary

from sqlalchemy import select

from backend.features.accounts.locking import lock_account
from backend.features.bots.contents import (
    CHUNK_BYTES,
    NewContent,
    add_content,
    content_ids,
    mark_uploaded,
    read_content,
)
from backend.features.bots.file_lists import all_hashes, zip_of
from backend.features.bots.form_upload import form_boundary, form_members
from backend.features.bots.quota import code_bytes, require_room_for_uploads, require_within_quota
from backend.features.bots.schemas import Code, Content, StoredFile, Version
from backend.features.bots.tables import file_contents
from backend.features.bots.validation import validate_source
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.rate_limits import Limit, RateLimiter
from botproject.project import content_hash
from botproject.reading import read_members, zip_members

_BODIES_BY_USER = 4
"""How many of one user's uploads are received at once. The others wait."""
_UNPACKER = ThreadPoolExecutor(1, "unpack")
"""Always the same thread, since malloc keeps a project's worth of freed memory for each that has held one."""


class FileService:
    """Stores the files that users upload, and reads them back for their owners."""

    def __init__(self, database: Database, rate_limiter: RateLimiter) -> None:
        self._database, self._rate_limiter = database, rate_limiter
        self._receiving: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._large_work = asyncio.Lock()
        """Keeps all but one project out of memory, and lets other writes in between those of large files."""

    async def upload(self, owner: int, body: AsyncIterable[bytes]) -> Content:
        await self._rate_limiter.spend(Limit.FILE_UPLOADS_BY_USER, owner)
        async with self._received(owner, body) as file:
            content = await asyncio.to_thread(_hashed, file)
            async with self._large_work if content.size > CHUNK_BYTES else nullcontext():
                await self._store(owner, [content])
        return Content(sha256=content.sha256, size=content.size)

    async def import_project(self, owner: int, body: AsyncIterable[bytes], content_type: str) -> Code:
        """Store the files of a zip archive or a form, and return the code that they make up."""
        await self._rate_limiter.spend(Limit.IMPORTS_BY_USER, owner)
        async with self._received(owner, body) as file, self._large_work:
            loop = asyncio.get_running_loop()
            code, contents = await loop.run_in_executor(_UNPACKER, _unpack, file, form_boundary(content_type))
            await self._store(owner, contents)
        return code

    async def copy_in(self, owner: int, files: Collection[StoredFile]) -> None:
        """Give the owner contents that others have stored, as if uploaded. The caller checks the access."""
        await self._rate_limiter.spend(Limit.IMPORTS_BY_USER, owner)
        async with self._large_work:
            contents = []
            for file in files:
                data = b"".join([chunk async for chunk in read_content(self._database, file.sha256)])
                contents.append(NewContent(file.sha256, file.size, io.BytesIO(data)))
            await self._store(owner, contents)

    async def download(self, owner: int, sha256: str) -> tuple[int, AsyncGenerator[bytes, None]]:
        """Return the size and the chunks of one of the owner's contents."""
        await self._rate_limiter.spend(Limit.FILE_DOWNLOADS_BY_USER, owner)
        async with self._database.read() as connection:
            size = await connection.scalar(select(file_contents.c.size).filter_by(user_id=owner, sha256=sha256))
        if size is None:
            raise RefusedError(Reason.NO_SUCH_FILE)
        return size, read_content(self._database, sha256)

    async def archive(self, owner: int, version: Version) -> AsyncGenerator[bytes, None]:
        await self._rate_limiter.spend(Limit.ARCHIVES_BY_USER, owner)
        return zip_of(self._database, all_hashes(version.program()), version.created_at)

    @asynccontextmanager
    async def _received(self, owner: int, body: AsyncIterable[bytes]) -> AsyncIterator[IO[bytes]]:
        """Put a body in a temporary file, so that it takes no memory while it arrives or waits."""
        async with self._receiving.setdefault(owner, asyncio.Semaphore(_BODIES_BY_USER)):
            with SpooledTemporaryFile(CHUNK_BYTES) as file:
                try:
                    async for chunk in body:
                        await asyncio.to_thread(file.write, chunk)
                    file.seek(0)
                except OSError as error:
                    if error.errno == errno.ENOSPC:  # Other uploads fill the temporary folder.
                        raise RefusedError(Reason.TOO_FAST, seconds=10) from None
                    raise
                yield file

    async def _store(self, owner: int, contents: Collection[NewContent]) -> None:
        by_hash = {content.sha256: content for content in contents}
        async with self._database.write() as connection:
            await lock_account(connection, owner)
            known = await content_ids(connection, owner, by_hash)
            if new := [content for sha256, content in by_hash.items() if sha256 not in known]:
                await require_room_for_uploads(connection, owner, len(new))
                used = await code_bytes(connection, owner)
                require_within_quota(used, used + sum(content.size for content in new))
                for content in new:
                    await add_content(connection, owner, content)
            await mark_uploaded(connection, owner, by_hash)


def _hashed(file: IO[bytes]) -> NewContent:
    digest = hashlib.sha256()
    while chunk := file.read(CHUNK_BYTES):
        digest.update(chunk)
    size = file.tell()
    file.seek(0)
    return NewContent(digest.hexdigest(), size, file)


def _unpack(body: IO[bytes], boundary: bytes | None) -> tuple[Code, list[NewContent]]:
    project = read_members(zip_members(body) if boundary is None else form_members(body, boundary))
    source = validate_source(project.source)
    contents = {
        path: NewContent(content_hash(data), len(data), io.BytesIO(data)) for path, data in project.files.items()
    }
    files = [StoredFile(path=path, sha256=content.sha256, size=content.size) for path, content in contents.items()]
    return Code(language=project.language, source=source, files=files), list(contents.values())
