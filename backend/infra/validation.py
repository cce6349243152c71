"""Turns pydantic's validation errors into refusals."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from backend.infra.errors import Reason, RefusedError
from backend.infra.text import printable

Message = TypeVar("Message")


def refusal_of(errors: Sequence[Mapping[str, Any]], reason: Reason = Reason.INVALID) -> RefusedError:
    """Return the refusal for pydantic's errors. It names the field but never its value, which may be a password."""
    first = errors[0]
    # The first part of a longer path only says where the field came from: the body, the query, a kind of message.
    field = printable(".".join(map(str, first["loc"][1:] or first["loc"])))
    if not field or first["type"] == "json_invalid":
        return RefusedError(reason, detail=printable(first["msg"]))
    return RefusedError(reason, field, detail=f"{field}: {printable(first['msg'])}")


def read_message(kinds: TypeAdapter[Message], text: str | bytes) -> Message:
    try:
        return kinds.validate_json(text)
    except ValidationError as error:
        raise refusal_of(error.errors(), Reason.BAD_MESSAGE) from None
