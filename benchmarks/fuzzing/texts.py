"""The targets that read a Gomocup engine's replies, and the tables in a text to redact."""

from collections.abc import Iterator
from contextlib import contextmanager

from hypothesis import strategies as st
from hypothesis.strategies import SearchStrategy

from benchmarks.fuzzing.mutations import edited_text, pieces
from benchmarks.fuzzing.runner import Parser, check_message
from botrunner.errors import FaultError
from botrunner.gomocup.manager import Manager
from sensitiveword.models import MAX_CHARACTERS
from sensitiveword.tables.findings import read_tables

_REPLIES = ["OK\n7,8", "ok\nSUGGEST 7,8\n7, 8", "OK\nERROR no\n", "OK\nUNKNOWN"]
_TABLES = [
    'Name,Phone,Score\n"Test, Ann",202-555-0100,90\nZoë Sample,,-',
    "| 姓名 | 学号 | 地址 |\n|---|---|---|\n| 张三 | 2026001 | 无 |",
    "Name\tAnn Test\tBob Sample\nEmail\ta@example.org\tb@example.org",
    "姓名   电话\n张三   13800000000\n\n姓名：李四，学号：2026002",
]


def _edited(samples: list[str], words: list[str]) -> SearchStrategy[bytes]:
    inserts = pieces(words)
    texts = st.sampled_from(samples).flatmap(lambda sample: edited_text(sample, inserts))
    return texts.map(lambda text: text[:MAX_CHARACTERS].encode(errors="replace"))


def _check_replies(data: bytes) -> bool:
    dialogue = Manager(2**20).move({"size": 15, "stones": [[7, 7]]}, 1000)
    next(dialogue)
    try:
        for reply in data.decode(errors="replace").split("\n"):
            dialogue.send(reply)
    except StopIteration as end:
        point = end.value
    except FaultError as error:
        check_message(error.detail)
        return False
    else:
        return False  # The manager still waits for a reply.
    assert [type(number) for number in point] == [int, int]
    return True


def _check_tables(data: bytes) -> bool:
    text = data.decode(errors="replace")
    private, structure = read_tables(text)
    assert all(0 <= start <= end <= len(text) for start, end in (*structure, *(cell[:2] for cell in private)))
    return bool(private)


@contextmanager
def gomocup_replies() -> Iterator[Parser]:
    # A damaged greeting is refused before the move is read, so some inputs have only their move damaged.
    moves = _edited(["7,8"], ["7"]).map(lambda move: b"OK\n" + move)
    yield Parser(_edited(_REPLIES, ["OK", "SUGGEST ", "ERROR", "7", "-1", "7,7"]) | moves, _check_replies, b"OK\n7,8")


@contextmanager
def redaction_tables() -> Iterator[Parser]:
    words = ["Name", "姓名", "Phone,", "Name,Phone\n", "a,b\n", '""', "|---", "  ", "：", "，", "1", "Name: a "]
    yield Parser(_edited(_TABLES, words), _check_tables, _TABLES[0].encode())
