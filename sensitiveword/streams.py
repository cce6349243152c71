"""Redacts text of any length in bounded memory."""

from collections.abc import Iterator
from typing import TextIO

from sensitiveword.models import Purpose
from sensitiveword.redactor import Redactor
from sensitiveword.tables.reading import tail_with_header

_CHUNK = 100_000
# Longer than anything that a rule can match, the longest being a private key.
_MARGIN = 8_000


def redact_stream(
    redactor: Redactor, source: TextIO, chunk: int = _CHUNK, margin: int = _MARGIN, purpose: Purpose = "publish"
) -> Iterator[str]:
    """Yield the masked text in chunks.

    Each chunk is read with a margin of its neighbours, so that what crosses its edge is seen whole,
    and with the header of a table that it continues.
    """
    before, ahead = "", source.read(chunk + margin)
    while len(ahead) == chunk + margin:
        yield redactor.redact(before + ahead, purpose).text[len(before) : len(before) + chunk]
        before, ahead = tail_with_header(before + ahead[:chunk], margin), ahead[chunk:] + source.read(chunk)
    yield redactor.redact(before + ahead, purpose).text[len(before) :]
