"""The refusals of trials."""

from backend.infra.errors import Refusal


class TrialReason(Refusal):
    BAD_POSITION = 422, "The rules do not allow this position: {detail}.", "这个局面不符合规则：{detail}。"
