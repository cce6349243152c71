"""Reads a chat completion, whole or streamed, and the answer in it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from sensitiveword.chat_errors import NoAnswerError, ProviderError


class _Message(BaseModel):
    """The message of a chat completion, or a piece of it."""

    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    """One choice of a chat completion."""

    message: _Message = Field(default=_Message(), validation_alias=AliasChoices("message", "delta"))
    finish_reason: str | None = None


class _Usage(BaseModel):
    """How much the model read."""

    prompt_tokens: int | None = None


class _Chunk(BaseModel):
    """A whole reply, or one event of a stream."""

    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: object = None


class _Answer(BaseModel):
    """The JSON that the model is asked to answer with."""

    mask: list[str] = Field(max_length=2000)


@dataclass(frozen=True)
class Completion:
    """What the model wrote. `prompt_tokens` is 0 if the endpoint does not say."""

    content: str
    refused: bool
    finished: bool
    prompt_tokens: int

    @classmethod
    def read(cls, body: bytes) -> Self | ProviderError:
        """Read a reply with status 200, which may still hold an error."""
        events = [line.removeprefix(b"data:").strip() for line in body.splitlines() if line.startswith(b"data:")]
        choices: list[_Choice] = []
        prompt_tokens = 0
        for event in events or [body]:
            if event == b"[DONE]":
                break
            try:
                chunk = _Chunk.model_validate_json(event)
            except ValidationError:
                raise NoAnswerError("failed", "its reply was not a chat completion") from None
            if chunk.error:
                return ProviderError.read(200, event)
            choices += (chunk.choices or [])[:1]
            prompt_tokens = (chunk.usage and chunk.usage.prompt_tokens) or prompt_tokens
        reasons = {choice.finish_reason for choice in choices if choice.finish_reason}
        return cls(
            content="".join(choice.message.content or "" for choice in choices),
            refused="content_filter" in reasons or any(choice.message.refusal for choice in choices),
            finished="length" not in reasons and bool(reasons or not events),
            prompt_tokens=prompt_tokens,
        )

    def substrings(self) -> list[str]:
        """Return what the model says to mask."""
        if self.refused:
            raise NoAnswerError("refused", "it refused")
        if not self.finished:
            raise NoAnswerError("cut_off", "its reply was cut off")
        # Bare JSON comes first, because its strings may quote a think tag from the text.
        with suppress(ValidationError):
            return _Answer.model_validate_json(self.content).mask
        # Reasoning may hold drafts of the answer. Its opening tag is missing when the chat template supplies it.
        answer = self.content.rpartition("</think>")[2]
        if "<think>" in answer:
            raise NoAnswerError("cut_off", "its reasoning did not end")
        try:
            # Some models put a code fence around their JSON.
            return _Answer.model_validate_json(answer[answer.find("{") : answer.rfind("}") + 1]).mask
        except ValidationError:
            raise NoAnswerError("failed", "its reply was not the JSON asked for") from None
