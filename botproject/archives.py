"""Lists and unpacks a zip archive, trusting none of the sizes that it states."""

import io
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO

from botproject.errors import ProjectError
from botproject.layout import MAX_ARCHIVE_ENTRIES, too_many_entries
from botproject.member import Member

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_DIRECTORY_BYTES_PER_ENTRY = 200
# zipfile puts no bound on what one read of bzip2 or LZMA expands to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, struct.error, RuntimeError, ValueError, EOFError, OverflowError, OSError)


class _ArchiveFile:
    """A file that refuses to have a huge directory read from it. zipfile reads that at once, and parses all of it."""

    def __init__(self, file: IO[bytes], max_entries: int, refusal: ProjectError) -> None:
        self._file, self._max_entries, self._refusal = file, max_entries, refusal
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self.listing = True

    def read(self, size: int = -1) -> bytes:
        if self.listing and size > _DIRECTORY_BYTES_PER_ENTRY * self._max_entries:
            raise self._refusal
        return self._file.read(size)


def archive_members(
    file: IO[bytes], max_entries: int = MAX_ARCHIVE_ENTRIES, too_many: Callable[[], ProjectError] = too_many_entries
) -> Iterator[Member]:
    """Yield all of an archive's files, which can be read for as long as `file` is open."""
    guarded = _ArchiveFile(file, max_entries, too_many())
    try:
        archive = zipfile.ZipFile(guarded)
    except ProjectError:
        raise
    except _ZIP_ERRORS as error:
        raise _damaged() from error
    guarded.listing = False
    if len(entries := archive.infolist()) > max_entries:
        raise too_many()
    # Entries that overlap would have the same bytes unpacked again and again.
    if sum(info.compress_size for info in entries) > file.seek(0, io.SEEK_END):
        raise _damaged()
    for info in entries:
        kind = stat.S_IFMT(info.external_attr >> 16)
        if not (name := _name_of(info)).endswith(("/", "\\")) and kind != stat.S_IFDIR:
            yield Member(name, info.file_size, kind == stat.S_IFLNK, partial(_unpack, archive, info))


def _name_of(info: zipfile.ZipInfo) -> str:
    """Return the name. Where the archive states no encoding, macOS has written UTF-8 and Chinese Windows GBK."""
    if info.flag_bits & _UTF8_NAME:
        return info.orig_filename
    written = info.orig_filename.encode("cp437")
    try:
        return written.decode()
    except UnicodeDecodeError:
        return written.decode("gb18030", "replace")


def _unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise ProjectError("The zip has a password. Make one without.", "这个压缩包设有密码，请重新压缩，不要设密码。")
    if info.compress_type not in _METHODS:
        raise ProjectError(
            "The zip uses an unusual compression method. Make it again with the usual one, Deflate.",
            "这个压缩包使用了不常见的压缩方法，请用默认的 Deflate 方法重新压缩。",
        )
    try:
        with archive.open(info) as member:
            content = member.read(info.file_size + 1)  # Reading to the end verifies the checksum.
    except _ZIP_ERRORS as error:
        raise _damaged() from error
    if len(content) != info.file_size:
        raise _damaged()
    return content


def _damaged() -> ProjectError:
    return ProjectError(
        "That is not a zip archive, or it is damaged. RAR, 7z and tar are not read.",
        "这不是 zip 压缩包，或者它已损坏。不支持 RAR、7z 和 tar。",
    )
