"""The refusals of tournaments."""

from backend.infra.errors import Refusal


class TournamentReason(Refusal):
    NO_SUCH_TOURNAMENT = 404, "There is no such tournament.", "没有这项比赛。"
    NOT_TOURNAMENT_STAFF = 403, "Only the tournament's staff may do that.", "只有比赛的管理人员可以这样做。"
    NO_SUCH_ENTRY = 404, "There is no such entry.", "没有这份参赛作品。"
    NO_SUCH_PAIRING = 404, "There is no such pairing.", "没有这组对阵。"
    NO_STARTER = 404, "This tournament has no starter project.", "这项比赛没有初始代码。"

    EMPTY_TOURNAMENT_TITLE = 422, "The tournament needs a title.", "比赛名称不能为空。"
    EMPTY_REASON = 422, "Please give a reason.", "请填写理由。"
    NO_LANGUAGES = 422, "Allow at least one language.", "请至少允许一种语言。"
    BAD_BASELINE = (
        422,
        "A baseline is one house bot, one of your bots, or one that the tournament has already, each only once.",
        "基准 Bot 须是一个内置 Bot、你的一个 Bot 或比赛已有的基准 Bot，且不能重复。",
    )
    BAD_EARLIER_STAGE = (
        422,
        "Only a knockout can be seeded, and only from a tournament of the same game and group that you run.",
        "只有淘汰赛可以按上一阶段排种子，且上一阶段须是你管理的、同一小组同一游戏的比赛。",
    )
    DEADLINE_PAST = 422, "That time has already passed.", "这个时间已经过去了。"
    DEADLINE_FAR = 422, "The time must be within five years from now.", "时间须在距今五年之内。"
    EXTENSION_TOO_EARLY = 422, "An extension must end after the deadline.", "延期须晚于截止时间。"
    TOO_MANY_TOURNAMENTS = (
        409,
        "The limit of {limit:,} tournaments is reached. Delete an old one first.",
        "比赛数量已达到 {limit:,} 项的上限，请先删除旧的比赛。",
    )
    TOO_MANY_ENTRANTS = (
        409,
        "With these settings the tournament has room for {limit:,} entrants.",
        "按当前设置，这项比赛最多容纳 {limit:,} 人。",
    )

    ALREADY_STARTED = 409, "Play has begun, so that can no longer change.", "比赛已经开始，不能再更改。"
    NOT_STARTED = 409, "Play has not begun.", "比赛还没有开始。"
    EARLIER_STAGE_UNFINISHED = 409, "The earlier stage has not finished.", "上一阶段还没有结束。"
    HAS_LATER_STAGE = (
        409,
        "A later stage is waiting for this one. Delete that first.",
        "有下一阶段的比赛正在等待这项比赛的结果，请先删除它。",
    )
    DEADLINE_PASSED = (
        409,
        "The deadline has passed. Ask the staff for an extension.",
        "截止时间已过，请向管理人员申请延期。",
    )
    TAKES_NO_ENTRIES = (
        409,
        "This stage takes its entries from the earlier one.",
        "本阶段的参赛作品来自上一阶段，不能另行提交。",
    )
    NOT_A_MEMBER = 409, "Only the group's members can take part.", "只有小组成员可以参赛。"
    LANGUAGE_NOT_ALLOWED = 409, "This tournament takes only: {names}.", "这项比赛只接受以下语言：{names}。"
    LANGUAGE_IN_USE = (
        409,
        "There are entries in {names}, which must therefore stay allowed.",
        "已有使用 {names} 的参赛作品，因此不能禁用该语言。",
    )
    TOO_MANY_CHECKS = (
        429,
        "{limit} of your submissions are still being checked. Try again when one is done.",
        "你还有 {limit} 份提交正在检查，请等其中一份完成后再试。",
    )
    DISQUALIFIED = 409, "You are disqualified from this tournament.", "你已被取消本项比赛的资格。"
    CANNOT_REPLAY = 409, "That pairing has no games to replay.", "这组对阵没有可以重赛的对局。"
