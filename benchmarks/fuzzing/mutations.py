"""Strategies that damage a valid sample: its bytes, its text, or a value within its JSON."""

import io
import json
import math
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from hypothesis import strategies as st
from hypothesis.strategies import DrawFn, SearchStrategy

_ODD_TEXT = [
    *"\0\t\n\r\x1b\x7f\x85\xa0 \"'\\/,;:|=#@.-{}%²٣１ßİﬃ¨张😀\u200b\u2028\u202e\ufeff\ufffd\ud800",
    "\r\n",
    "e\u0301",
]
_ODD_NUMBERS = [0, -1, 1, 2, 14, 15, 255, 2**31 - 1, 2**31, 2**53, 2**63 - 1, 2**63, 2**64 - 1, -(2**63), 10**400]
_ODD_BYTES = [b"\0", b"\xff", b"\xff\xff", b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\xef\xbb\xbf"]
_REPEATS = [2, 3, 30, 300, 3000, 30_000]
_LONGEST_INSERT = 100_000


def pieces(words: Sequence[str] = ()) -> SearchStrategy[str]:
    """Return a format's own words and odd characters, alone and in long runs."""
    piece = st.sampled_from(words or _ODD_TEXT) | st.sampled_from(_ODD_TEXT)
    run = st.builds(lambda text, times: (text * times)[:_LONGEST_INSERT], piece, st.sampled_from(_REPEATS))
    # Unicode normalisation sorts combining marks, and this is its worst order.
    marks = st.sampled_from(_REPEATS).map(lambda times: "\u0301" * times + "\u0323" * times)
    return piece | st.text(max_size=4) | run | marks


@st.composite
def edited_text(draw: DrawFn, text: str, inserts: SearchStrategy[str]) -> str:
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(inserts) + text[start + draw(st.sampled_from([0, 0, 1, 3, 20])) :]
    return text


@st.composite
def edited_bytes(draw: DrawFn, data: bytes) -> bytes:
    """Return the bytes as they are, or cut short, or with some overwritten, inserted or dropped."""
    for _ in range(draw(st.sampled_from([0, 0, 0, 1, 1, 3]))):
        start = len(data) - draw(st.integers(0, len(data)))
        new = draw(st.sampled_from(_ODD_BYTES) | st.binary(min_size=1, max_size=4))
        dropped = draw(st.sampled_from([len(new)] * 5 + [0, 30, len(data)]))
        data = data[:start] + new + data[start + dropped :]
    return data


def json_values(words: Sequence[str]) -> SearchStrategy[Any]:
    """Return values of every type. Half are from the few that Python reads but other JSON libraries cannot write."""
    texts = st.sampled_from(words) | pieces()
    scalars = st.one_of(st.sampled_from([None, True, *_ODD_NUMBERS]), st.integers(-2, 20), st.floats(), texts)
    any_value = scalars | st.lists(scalars, max_size=3) | st.dictionaries(texts, scalars, max_size=2)
    unwritable = st.sampled_from([2**64, math.nan, "\ud800", {"\ud800": 1}, nested(1, 252), nested(1, 300)])
    return st.booleans().flatmap(lambda odd: unwritable if odd else any_value)


def nested(value: Any, depth: int) -> Any:
    for _ in range(depth):
        value = [value]
    return value


def _places(document: Any) -> Iterator[tuple[Any, Any]]:
    """Yield each container with each of its keys, at any depth. A list gives only its ends, so as not to dominate."""
    if isinstance(document, dict | list) and document:
        for key in document if isinstance(document, dict) else sorted({0, len(document) - 1}):
            yield document, key
            yield from _places(document[key])


@st.composite
def edited_json(draw: DrawFn, document: Any, values: SearchStrategy[Any]) -> Any:
    """Return a copy in which one value is replaced, dropped or repeated."""
    edited = json.loads(json.dumps(document))
    places = list(_places(edited))
    container, key = places[draw(st.integers(0, len(places) - 1))]
    change = draw(st.sampled_from(["replace"] * 4 + ["drop", "repeat"]))
    if change == "drop":
        del container[key]
    elif change == "repeat" and isinstance(container, list):
        container[key:key] = [container[key]] * min(draw(st.sampled_from(_REPEATS)), 2**20 // len(repr(container[key])))
    else:
        container[key] = draw(values)
    return edited


def zipped(files: Iterable[tuple[str, bytes]], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Return a zip with fixed dates, whose names are written as they are given."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for number, (name, content) in enumerate(files):
            info = zipfile.ZipInfo(str(number))
            info.filename = name.encode(errors="replace")[:65_000].decode(errors="ignore") or "_"
            archive.NameToInfo.clear()  # Or zipfile warns of a repeated name.
            archive.writestr(info, content, method)
    return buffer.getvalue()
