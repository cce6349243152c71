"""The refusals of test positions."""

from backend.infra.errors import Refusal


class PositionReason(Refusal):
    NO_SUCH_KEPT_POSITION = 404, "This bot has no such test position.", "这个 Bot 没有该测试局面。"
    POSITION_ALREADY_KEPT = 409, "This bot already has this test position.", "这个 Bot 已经保存过该测试局面。"
    TOO_MANY_POSITIONS = (
        409,
        "This bot has {limit} test positions, which is the limit. Remove one first.",
        "这个 Bot 已有 {limit} 个测试局面，达到上限。请先删除一个。",
    )
    ILLEGAL_MOVE = 422, "That is not a legal move in this position: {detail}.", "这不是该局面下的合法走法：{detail}。"
    MISTAKE_COUNTED_RIGHT = (
        422,
        "The mistake that was played cannot also be a right move.",
        "实战中的失误不能同时算作正确走法。",
    )
