"""Turns pydantic's validation errors into refusals."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from backend.infra.errors import Reason, RefusedError
from backend.infra.field_names import name_field
from backend.infra.text import printable

Message = TypeVar("Message")

_WHOLE = "must be a whole number", "必须是整数"
_MOMENT = "must be a date and a time, with its time zone", "必须是带时区的日期和时间"
_YES_OR_NO = "must be true or false", "必须是 true 或 false"
_OBJECT = "must be a JSON object", "必须是 JSON 对象"
_CHOICE = "must be {expected}", "必须是以下之一：{expected_zh}"
_RULES = {
    "missing": ("is missing", "不能缺少"),
    "string_too_long": ("is too long: the limit is {max_length:,} characters", "太长，最多 {max_length} 个字符"),
    "string_too_short": ("is too short: it needs {min_length} or more characters", "太短，至少 {min_length} 个字符"),
    "too_long": ("is too long: the limit is {max_length:,} items", "太长，最多 {max_length} 项"),
    "too_short": ("is too short: it needs {min_length:,} or more", "至少需要 {min_length} 项"),
    "greater_than_equal": ("must be at least {ge:,}", "不能小于 {ge}"),
    "greater_than": ("must be more than {gt:,}", "必须大于 {gt}"),
    "less_than_equal": ("must be at most {le:,}", "不能大于 {le}"),
    "less_than": ("must be less than {lt:,}", "必须小于 {lt}"),
    "string_type": ("must be text", "必须是文本"),
    "string_unicode": ("holds a character that cannot be used", "含有无法使用的字符"),
    "list_type": ("must be a list", "必须是列表"),
    "extra_forbidden": ("is not a field of this request", "不是这个请求的字段"),
    "json_invalid": ("is not valid JSON", "不是有效的 JSON"),
    "union_tag_invalid": (
        "needs a {discriminator} out of {expected_tags}",
        "的 {discriminator} 必须是以下之一：{expected_tags}",
    ),
    "union_tag_not_found": ("needs a {discriminator}", "缺少 {discriminator}"),
    **dict.fromkeys(("literal_error", "enum"), _CHOICE),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float", "finite_number"), _WHOLE),
    **dict.fromkeys(("bool_type", "bool_parsing"), _YES_OR_NO),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), _OBJECT),
    **dict.fromkeys(("datetime_type", "datetime_parsing", "datetime_from_date_parsing", "timezone_aware"), _MOMENT),
}
"""For each type of pydantic's errors, what follows the field's name in English and Chinese."""
_OTHER_RULE = "is not in the right form", "的格式不正确"


def field_refusal(field: str | None, english: str, chinese: str, reason: Reason = Reason.INVALID) -> RefusedError:
    """Return a refusal whose message is the field's name, followed by what is wrong with it."""
    names = name_field(field)
    return RefusedError(reason, field, detail=f"{names['name']} {english}.", detail_zh=f"{names['name_zh']}{chinese}。")


def refusal_of(errors: Sequence[Mapping[str, Any]], reason: Reason = Reason.INVALID) -> RefusedError:
    """Return the refusal for pydantic's errors. It names the field but never its value, which may be a password."""
    first = errors[0]
    # The first part of a longer path only says where the field came from: the body, the query, a kind of message.
    field = printable(".".join(map(str, first["loc"][1:] or first["loc"])))
    limits = dict(first.get("ctx", {}))
    limits["expected_zh"] = str(limits.get("expected")).replace(" or ", "、").replace(", ", "、")
    english, chinese = (rule.format(**limits) for rule in _RULES.get(first["type"], _OTHER_RULE))
    return field_refusal(field if field and first["type"] != "json_invalid" else None, english, chinese, reason)


def read_message(kinds: TypeAdapter[Message], text: str | bytes) -> Message:
    try:
        return kinds.validate_json(text)
    except ValidationError as error:
        raise refusal_of(error.errors(), Reason.BAD_MESSAGE) from None
