"""The redaction service's requests and replies."""

from typing import Literal

from pydantic import BaseModel, Field

MAX_CHARACTERS = 20_000

Kind = Literal[
    "name",
    "address",
    "phone",
    "email",
    "messenger",
    "id",
    "card",
    "plate",
    "ip",
    "secret",
    "age",
    "personal",
    "threat",
    "sexual",
    "abuse",
    "listed",
    "suggested",
]
Purpose = Literal["publish", "chat", "title"]
ChatFailure = Literal["timeout", "rate_limited", "refused", "cut_off", "failed"]


class Passage(BaseModel):
    """The request to POST /redact."""

    text: str = Field(max_length=MAX_CHARACTERS)
    purpose: Purpose = "publish"
    may_leave: bool = Field(default=False, description="Whether the chat endpoint, if there is one, may see it.")


class UserName(BaseModel):
    """The request to POST /user-name."""

    name: str = Field(max_length=MAX_CHARACTERS)


class NameVerdict(BaseModel):
    """The reply from POST /user-name."""

    abusive: bool


class Span(BaseModel):
    start: int = Field(description="In Unicode code points, from 0.")
    end: int = Field(description="One past the last masked character.")
    kind: Kind = Field(description="`listed` is from the operator's word list, and `suggested` from the chat endpoint.")


class Redacted(BaseModel):
    text: str = Field(description="Of the same length, with * for each masked character.")
    spans: list[Span] = Field(description="In order. None overlaps another or holds a line break.")
    chat: Literal["unused", "used"] | ChatFailure = Field(
        description="What came of asking the chat endpoint. After a failure, the result is the local one."
    )


class RedactionSetup(BaseModel):
    """GET /setup"""

    max_characters: int
    chat_host: str | None = Field(description="The third party that submitted text goes to, if there is one.")
