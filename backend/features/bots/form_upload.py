"""Reads the files of a browser's form upload."""

import io
import shutil
from typing import IO

from python_multipart import MultipartParser
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import parse_options_header

from backend.infra.errors import Reason, RefusedError
from botproject.layout import check_entry_count
from botproject.reading import Member


def form_boundary(content_type: str) -> bytes | None:
    """Return the boundary between a form's parts, or None if the body is not a form."""
    kind, options = parse_options_header(content_type)
    return options.get(b"boundary", b"") if kind.lower() == b"multipart/form-data" else None


def form_members(body: IO[bytes], boundary: bytes) -> list[Member]:
    """Return the parts that are called `files`. Starlette's parser would run on the event loop."""
    parts = _Parts()
    try:
        parser = MultipartParser(
            boundary,
            {
                "on_part_begin": parts.begin,
                "on_header_field": parts.add_to_header,
                "on_header_value": parts.add_to_value,
                "on_header_end": parts.end_header,
                "on_part_data": parts.add_data,
                "on_part_end": parts.end,
                "on_end": parts.finish,
            },
        )
        shutil.copyfileobj(body, parser)
    except FormParserError:
        raise RefusedError(Reason.MALFORMED) from None
    if not parts.complete:  # Otherwise a form that was cut short would lose its last files unnoticed.
        raise RefusedError(Reason.MALFORMED)
    return parts.members


class _Parts:
    """Collects what the parser finds."""

    def __init__(self) -> None:
        self.members: list[Member] = []
        self.complete = False
        self._count = 0
        self._header = self._value = b""
        self._disposition: dict[bytes, bytes] = {}
        self._data = io.BytesIO()

    def begin(self) -> None:
        self._count += 1
        check_entry_count(self._count)
        self._disposition, self._data = {}, io.BytesIO()

    def add_to_header(self, data: bytes, start: int, end: int) -> None:
        self._header += data[start:end]

    def add_to_value(self, data: bytes, start: int, end: int) -> None:
        self._value += data[start:end]

    def end_header(self) -> None:
        if self._header.lower() == b"content-disposition":
            _, self._disposition = parse_options_header(self._value)
        self._header = self._value = b""

    def add_data(self, data: bytes, start: int, end: int) -> None:
        self._data.write(data[start:end])

    def end(self) -> None:
        if self._disposition.get(b"name") == b"files" and (name := self._disposition.get(b"filename")):
            self.members.append(Member(name.decode(errors="replace"), self._data.tell(), False, self._data.getvalue))

    def finish(self) -> None:
        self.complete = True
