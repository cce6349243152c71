"""Reads a chat endpoint's errors, which each provider spells in its own way."""

import re
from dataclasses import dataclass
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from sensitiveword.models import ChatFailure

Cause = Literal["moderation", "credit", "length"]

_CAUSE_BY_CODE: dict[str, Cause] = {
    # Azure and Moonshot
    "content_filter": "moderation",
    "content_policy_violation": "moderation",
    "exceeded_current_quota_error": "credit",
    # OpenAI
    "insufficient_quota": "credit",
    "credit_balance_exhausted": "credit",
    "api_key_spend_limit_exceeded": "credit",
    "project_spend_limit_exceeded": "credit",
    "organization_spend_limit_exceeded": "credit",
    "organization_usage_limit_exceeded": "credit",
    "context_length_exceeded": "length",
    # DashScope
    "data_inspection_failed": "moderation",
    "DataInspectionFailed": "moderation",
    "Arrearage": "credit",
    "AllocationQuota.FreeTierOnly": "credit",
    # Zhipu
    "1301": "moderation",
    "1113": "credit",
    "1261": "length",
}
# Some providers, such as DeepSeek and Anthropic, give one code to every error.
_CAUSE_BY_MESSAGE: dict[str, Cause] = {
    r"content exists risk|inappropriate content|content (management )?policy|moderation": "moderation",
    r"insufficient.(account.)?(balance|credit|funds)|balance is (too low|insufficient)|余额不足|欠费": "credit",
    r"context.(length|size|window)|range of input length|prompt is too long": "length",
}
_KNOWN_CODES = {
    *_CAUSE_BY_CODE,
    "InvalidParameter",
    "invalid_api_key",
    "invalid_parameter_error",
    "invalid_request_error",
    "model_not_found",
    "rate_limit_exceeded",
    "server_error",
}
_ECHO_LENGTH = 4


class NoAnswerError(Exception):
    """The endpoint gave no usable answer. `detail` is logged, so it must hold nothing of the text."""

    def __init__(self, outcome: ChatFailure, detail: str) -> None:
        self.outcome, self.detail = outcome, detail


class TooLongError(NoAnswerError):
    """The prompt does not fit the model's context."""

    def __init__(self, detail: str) -> None:
        super().__init__("failed", f"the model's context is too small ({detail})")


class _Fields(BaseModel):
    """What an error may say."""

    code: str | int | None = None
    type: str | None = None
    message: str | None = None


class _Body(_Fields):
    """An error's body. Its fields are in `error` or at the top, and LM Studio's `error` is the message."""

    error: _Fields | str | None = None


@dataclass(frozen=True)
class ProviderError:
    """An error as the provider sent it. Its codes and its message may quote the text or the key."""

    status: int
    codes: tuple[str, ...]
    message: str

    @classmethod
    def read(cls, status: int, content: bytes) -> Self:
        try:
            body = _Body.model_validate_json(content)
        except ValidationError:
            return cls(status, (), content.decode(errors="replace"))
        fields = _Fields(message=body.error) if isinstance(body.error, str) else body.error or body
        codes = dict.fromkeys(str(code) for code in (fields.code, fields.type) if code)
        return cls(status, tuple(codes), fields.message or "")

    @property
    def cause(self) -> Cause | None:
        if self.status == 402:
            return "credit"
        causes = [_CAUSE_BY_CODE[code] for code in self.codes if code in _CAUSE_BY_CODE]
        wording = " ".join([*self.codes, self.message]).lower()
        causes += [cause for pattern, cause in _CAUSE_BY_MESSAGE.items() if re.search(pattern, wording)]
        return causes[0] if causes else None

    @property
    def is_temporary(self) -> bool:
        return (self.status in (408, 409, 429) or self.status >= 500) and not self.cause

    @property
    def is_bad_request(self) -> bool:
        return self.status in (400, 422) and not self.cause

    def failure(self, private: str) -> NoAnswerError:
        """Return the exception to raise, which quotes nothing of `private`."""
        codes = [code if _is_safe_to_log(code, private) else "withheld" for code in self.codes]
        detail = ", code ".join([f"status {self.status}", *codes])
        match self.cause:
            case "moderation":
                return NoAnswerError("refused", f"its moderation refused the text ({detail})")
            case "credit":
                return NoAnswerError("rate_limited", f"the credit has run out ({detail})")
            case "length":
                return TooLongError(detail)
        return NoAnswerError("rate_limited" if self.status == 429 else "failed", detail)


def _is_safe_to_log(code: str, private: str) -> bool:
    """Return whether the code is a known one, or an identifier with no word or run of characters from `private`."""
    if code in _KNOWN_CODES:
        return True
    if not re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", code):
        return False
    code_words, private_words = (re.findall("[a-z]+|[0-9]+", each.lower()) for each in (code, private))
    joined_code, joined_private = "".join(code_words), "".join(private_words)
    runs = [joined_code[start : start + _ECHO_LENGTH] for start in range(len(joined_code) - _ECHO_LENGTH + 1)]
    return set(code_words).isdisjoint(private_words) and not any(run in joined_private for run in runs)
