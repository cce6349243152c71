"""Keyset paging: a cursor holds the sort key of the last row, so a deep page costs what the first does."""

from typing import Annotated

from fastapi import Query

from backend.infra.db.schema import MAX_ID

Cursor = Annotated[
    str | None, Query(pattern=r"^-?[0-9]{1,17}_[0-9]{1,9}$", description="The `next` of the page before.")
]
PageSize = Annotated[int, Query(ge=1, le=100)]


def read_cursor(cursor: str) -> tuple[int, int]:
    key, row_id = cursor.split("_")
    return int(key), int(row_id)


def read_score_cursor(cursor: str) -> tuple[int, int]:
    """Parse a cursor and clamp its key to 32 bits. PostgreSQL refuses to compare such a column with more."""
    score, row_id = read_cursor(cursor)
    return max(-MAX_ID, min(score, MAX_ID)), row_id


def write_cursor(key: int, row_id: int) -> str:
    return f"{key}_{row_id}"
