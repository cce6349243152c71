"""Writes and reads a bot's files as rows of a `path` and a `content_id`, in any table that has those two columns."""

import asyncio
import io
import stat
from collections.abc import AsyncGenerator, Collection, Mapping
from datetime import datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sqlalchemy import Select, select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.bots.contents import NewContent, add_content, content_ids, mark_saved, read_content
from backend.features.bots.schemas import Code, StoredFile
from backend.features.bots.tables import file_chunks, file_contents
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from botproject.layout import ENTRY_POINTS, check_size
from botproject.project import content_hash
from botrunner.models import Program

_NAMED_IN_ERROR = 5


async def require_files(connection: AsyncConnection, owner: int, program: Program) -> dict[str, int]:
    """Return the content ids of the files beside the entry point, by path.

    Refuses files that the owner has not uploaded, and raises ProjectError if they are too large together.
    """
    if not program.files:
        return {}
    owned = select(file_contents).where(
        file_contents.c.user_id == owner, file_contents.c.sha256.in_(list(program.files.values()))
    )
    found = {row.sha256: row for row in await connection.execute(owned)}
    if missing := [path for path, sha256 in program.files.items() if sha256 not in found]:
        raise files_missing(missing)
    sizes = [len(program.source.encode()), *(found[sha256].size for sha256 in program.files.values())]
    check_size(len(sizes), sum(sizes))
    return {path: found[sha256].id for path, sha256 in program.files.items()}


def files_missing(paths: Collection[str]) -> RefusedError:
    named = ", ".join(sorted(paths)[:_NAMED_IN_ERROR]) + ", …" * (len(paths) > _NAMED_IN_ERROR)
    return RefusedError(Reason.FILES_MISSING, "files", paths=named)


async def store_program(connection: AsyncConnection, owner: int, program: Program) -> list[dict[str, Any]]:
    """Store the entry point, and return a row for every file. The caller has locked the account, and inserts them."""
    ids = await require_files(connection, owner, program)
    source = program.source.encode()
    sha256 = content_hash(source)
    known = await content_ids(connection, owner, [sha256])
    ids[ENTRY_POINTS[program.language]] = known.get(sha256) or await add_content(
        connection, owner, NewContent(sha256, len(source), io.BytesIO(source))
    )
    await mark_saved(connection, owner, [sha256, *program.files.values()])
    return [{"path": path, "content_id": content_id} for path, content_id in ids.items()]


async def read_code(connection: AsyncConnection, language: str, rows: Select[Any]) -> Code | None:
    """Return the code that these rows list, or None if there are none. Its `program()` is what the runner plays."""
    listed, entry_point = rows.subquery(), ENTRY_POINTS[language]
    entry_chunks = (file_chunks.c.content_id == listed.c.content_id) & (listed.c.path == entry_point)
    query = select(listed.c.path, file_contents.c.sha256, file_contents.c.size, file_chunks.c.data)
    query = query.join_from(listed, file_contents, listed.c.content_id == file_contents.c.id)
    found = (await connection.execute(query.outerjoin(file_chunks, entry_chunks).order_by(file_chunks.c.number))).all()
    if not found:
        return None
    files = [StoredFile.model_validate(row, from_attributes=True) for row in found if row.path != entry_point]
    source = b"".join(row.data for row in found if row.data).decode()
    return Code(language=language, source=source, files=sorted(files, key=lambda file: file.path))


def all_hashes(program: Program) -> dict[str, str]:
    """Return the hash of each of a program's files by path, with the entry point's first."""
    return {ENTRY_POINTS[program.language]: content_hash(program.source.encode()), **program.files}


async def zip_of(database: Database, hashes: Mapping[str, str], dated: datetime) -> AsyncGenerator[bytes, None]:
    """Yield a zip archive of stored contents, given by path. Only one chunk is in memory at a time."""
    output = _Pipe()
    with ZipFile(output, "w") as archive:
        for path, sha256 in hashes.items():
            info = ZipInfo(path, dated.timetuple()[:6])
            info.compress_type, info.external_attr = ZIP_DEFLATED, (stat.S_IFREG | 0o644) << 16
            with archive.open(info, "w") as entry:
                async for chunk in read_content(database, sha256):
                    await asyncio.to_thread(entry.write, chunk)
                    yield output.take()
    yield output.take()


class _Pipe(io.RawIOBase):
    """Holds what is written until it is taken. It cannot seek, so ZipFile never goes back to rewrite a header."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: Any) -> int:
        self._written.append(bytes(data))
        return len(data)

    def take(self) -> bytes:
        taken, self._written = self._written, []
        return b"".join(taken)
