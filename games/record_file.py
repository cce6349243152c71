"""Reads record files: JSON or JSON Lines, in our format or in a foreign one that a game reads."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from games.catalog import GAMES, game_of
from games.interface import Json
from games.record import BadRecordError, Record

_VISIBLE = re.compile(r"[^\s\ufeff]")


def read_entries(data: bytes) -> Iterator[tuple[str, Any]]:
    """Yield each entry of the file with its location, such as "line 3". Raises BadRecordError."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadRecordError(
            "the file is not UTF-8 text; save it as UTF-8", "文件不是 UTF-8 文本，请另存为 UTF-8"
        ) from None
    decoder, start, end, line = json.JSONDecoder(), 0, 0, 1
    while found := _VISIBLE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated string")
            why, why_zh = (", because the file is cut short", "，因为文件不完整") if cut_short else ("", "")
            raise BadRecordError(
                f"line {error.lineno}, column {error.colno} is not JSON{why}",
                f"第 {error.lineno} 行第 {error.colno} 列不是有效的 JSON{why_zh}",
            ) from None
        except (RecursionError, ValueError):
            raise BadRecordError(
                f"line {line} is nested too deeply, or holds too long a number",
                f"第 {line} 行嵌套过深，或含有过长的数字",
            ) from None
        items = _foreign_list(value) if isinstance(value, dict) else value
        if isinstance(items, list):
            yield from ((f"line {line}, item {number}", item) for number, item in enumerate(items, 1))
        else:
            yield f"line {line}", value
    if not end:
        raise BadRecordError("the file is empty", "文件是空的")


def no_such_record_error(index: int) -> BadRecordError:
    return BadRecordError(f"the file has no record number {index + 1}", f"文件中没有第 {index + 1} 条记录")


def read_record(entry: Any) -> Record:
    """Parse an entry as a record of a known game and rules. Only `replay` verifies its result."""
    if not isinstance(entry, dict):
        raise BadRecordError("a record is a JSON object", "每条记录都应是一个 JSON 对象")
    try:
        record = Record.model_validate(_in_our_format(entry))
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        if first["type"] == "missing":
            raise BadRecordError(f"the field {field} is missing", f"缺少字段 {field}") from None
        raise BadRecordError(f"the field {field} has an invalid value", f"字段 {field} 的值无效") from None
    game_of(record)
    return record


def _foreign_list(document: Json) -> list[Any] | None:
    """Return the list of records that the object holds under some game's `foreign_list_key`, if any."""
    values = (document.get(game.foreign_list_key) for game in GAMES.values() if game.foreign_list_key)
    return next((value for value in values if isinstance(value, list)), None)


def _in_our_format(entry: Json) -> Json:
    conversions = (game.convert_foreign_record(entry) for game in GAMES.values())
    return next(filter(None, conversions), entry)
