"""The redaction service's request and reply."""

from typing import Literal

from pydantic import BaseModel, Field

MAX_CHARACTERS = 20_000

Kind = Literal["phone", "email", "id", "card"]


class Passage(BaseModel):
    """POST /redact"""

    text: str = Field(max_length=MAX_CHARACTERS)


class Span(BaseModel):
    start: int = Field(description="In Unicode code points, from 0.")
    end: int = Field(description="One past the last masked character.")
    kind: Kind


class Redacted(BaseModel):
    text: str = Field(description="Of the same length, with * for each masked character.")
    spans: list[Span]
