"""The refusals of the similarity report."""

from backend.infra.errors import Refusal


class SimilarityReason(Refusal):
    NOT_COMPARED = (
        404,
        "That entry is no longer in the report. It may have been replaced.",
        "这份提交已不在报告中，可能已被替换。",
    )
    COMPARISON_FAILED = (
        503,
        "The server ran out of time or memory comparing these. Download the submissions and use kob similarity.",
        "比较这些提交时，服务器的时间或内存不够用。请下载全部提交，再用 kob similarity 比较。",
    )
