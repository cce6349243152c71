"""Every reason for which the server refuses a request, in both languages. HTTP and sockets share the shape."""

from enum import Enum
from functools import partial
from typing import Any

from pydantic import BaseModel, Field

from backend.infra.field_names import name_field
from games.bilingual import in_chinese


class Problem(BaseModel):
    code: str = Field(description="Stable, for programs.")
    message: str
    message_zh: str
    field: str | None = Field(description="The request field at fault, if there is one.")


class Refusal(Enum):
    """A set of reasons for a refusal, each with its HTTP status and its English and Chinese message."""


class Reason(Refusal):
    """The reasons that several features share. A feature may declare further ones in its `reasons.py`."""

    INVALID = 422, "{detail}", "{detail}"
    MALFORMED = 400, "The request could not be read.", "无法解析这个请求。"
    NOT_FOUND = 404, "There is nothing here.", "找不到这项内容。"
    WRONG_METHOD = 405, "This address does not take that method.", "这个地址不支持该请求方法。"
    TOO_LARGE = 413, "That is too large: the limit is {limit}.", "内容太大，上限为 {limit}。"
    TOO_LONG = 422, "{name} is too long: the limit is {limit:,} characters.", "{name}太长，最多 {limit} 个字符。"
    BAD_TEXT = (
        422,
        "{name} holds {character}, which is not a usable character.",
        "{name}含有无法使用的字符 {character}。",
    )
    TOO_FAST = 429, "Too many tries. Try again in {seconds} s.", "操作太频繁，请 {seconds} 秒后再试。"
    QUEUE_FULL = (
        429,
        "You have {limit} requests waiting in line, which is the limit. Try again when they are done.",
        "你已有 {limit} 个请求在排队，达到上限。请等它们完成后再试。",
    )
    SERVER_FAULT = 500, "Something went wrong on the server.", "服务器出错了。"
    SERVER_STOPPING = (
        503,
        "The server stopped before it could answer. Try again shortly.",
        "服务器在回应之前已停止，请稍后再试。",
    )
    DATABASE_DOWN = 503, "The database is not answering. Try again shortly.", "数据库暂时没有响应，请稍后再试。"
    DISK_FULL = (
        503,
        "The server's disk is full, so this was not saved. Tell whoever runs the server.",
        "服务器磁盘已满，本次操作未能保存。请联系服务器管理员。",
    )
    NOT_READY = 503, "Not ready: {services}.", "尚未就绪：{services}。"

    NOT_LOGGED_IN = 401, "Please log in.", "请先登录。"
    WRONG_LOGIN = 401, "The name or the password is wrong.", "用户名或密码错误。"
    WRONG_PASSWORD = 403, "The current password is wrong.", "当前密码错误。"
    BANNED = 403, "This account is banned.", "这个账号已被封禁。"
    NEEDS_PASSWORD_LOGIN = (
        403,
        "A personal token cannot do that. Log in with your password.",
        "个人令牌不能执行这个操作，请用密码登录。",
    )
    NO_SUCH_TOKEN = 404, "You have no such token.", "你没有这个令牌。"
    EMPTY_TOKEN_NAME = 422, "The token needs a name.", "令牌名称不能为空。"
    TOO_MANY_TOKENS = 409, "You have {limit} tokens, which is the limit.", "你已有 {limit} 个令牌，达到上限。"
    NOT_ALLOWED = 403, "You are not allowed to do that.", "你没有权限执行这个操作。"
    NO_SUCH_USER = 404, "There is no such user.", "没有这个用户。"
    NOT_A_PICTURE = (
        422,
        "That is not a PNG, JPEG, HEIC, AVIF, WebP, GIF or BMP picture.",
        "这不是 PNG、JPEG、HEIC、AVIF、WebP、GIF 或 BMP 图片。",
    )
    PICTURE_UNDECODABLE = (
        422,
        "That picture is damaged, or too large to open. Try a smaller copy.",
        "这张图片已损坏，或因太大而无法打开。请换一张小一些的。",
    )
    NAME_RESERVED = 422, "That name is reserved for the site. Please choose another.", "这是本站保留的名称，请换一个。"
    NAME_TAKEN = 409, "That name is taken.", "用户名已存在。"
    NAME_LENGTH = 422, "A name has 1 to {limit} characters.", "用户名须为 1 到 {limit} 个字符。"
    NAME_CHARACTER = (
        422,
        "A name may hold letters, digits, spaces and _ - . · • ・ ' but not {character}.",
        "用户名只能含有文字、数字、空格和 _ - . · • ・ '，不能含有 {character}。",
    )
    NAME_ABUSIVE = 422, "That name may offend others. Please choose another.", "这个用户名含有不当用语，请换一个。"
    NAME_BLANK = 422, "A name needs a letter or a digit.", "用户名至少要有一个文字或数字。"
    PASSWORD_LENGTH = 422, "A password has {least} to {most} characters.", "密码须为 {least} 到 {most} 个字符。"
    PASSWORDS_DIFFER = 422, "The two passwords differ.", "两次输入的密码不一致。"

    NO_SUCH_BOT = 404, "You have no such bot.", "你没有这个 Bot。"
    EMPTY_TITLE = 422, "The bot needs a title.", "标题不能为空。"
    EMPTY_SOURCE = 422, "The code is empty.", "代码不能为空。"
    TOO_MANY_BOTS = 409, "You have {limit} bots, which is the limit.", "你已有 {limit} 个 Bot，达到上限。"
    UNKNOWN_LANGUAGE = 422, "The language must be one of: {names}.", "语言必须是以下之一：{names}。"
    LANGUAGE_MISSING = 503, "{language} is not installed on this server.", "这台服务器没有安装 {language}。"
    NO_SANDBOX = (
        503,
        "This server has no sandbox, so uploaded bots do not run. The Bots page says why.",
        "这台服务器没有沙箱，无法运行上传的 Bot。原因见 Bot 页面。",
    )
    DOES_NOT_COMPILE = 422, "The code does not compile:\n{errors}", "编译失败：\n{errors}"
    BOT_BROKEN = 409, "That bot has no version that compiles.", "这个 Bot 还没有能通过编译的版本。"
    WRONG_GAME = 409, "That bot plays another game.", "这个 Bot 属于另一个游戏。"

    BAD_PROJECT = 422, "{english}", "{chinese}"
    NO_SUCH_FILE = 404, "You have no such file.", "你没有这个文件。"
    FILES_MISSING = (
        409,
        "Not saved: the server does not have these files. Upload them again: {paths}",
        "未保存：服务器上没有这些文件，请重新上传：{paths}",
    )
    TOO_MANY_UPLOADS = (
        409,
        "You may have {limit:,} uploaded files that no bot uses. Delete them under Bots, Storage.",
        "未被 Bot 使用的上传文件最多 {limit:,} 个。请在 Bot 页面的“存储空间”中删除它们。",
    )

    BOT_CHANGED = (
        409,
        "This bot was changed elsewhere and is now at version {version}. Nothing was saved.",
        "这个 Bot 已在别处修改，现在是第 {version} 版。本次没有保存。",
    )
    VERSION_IN_USE = (
        409,
        "The latest version, and one that is playing, cannot be deleted.",
        "最新版本和正在出战的版本不能删除。",
    )
    CODE_QUOTA = (
        409,
        "Not saved: your bots would take more than {limit} MB."
        " Delete old versions or unsaved uploads under Bots, Storage.",
        "未保存：你的 Bot 将超过 {limit} MB 的上限。请在 Bot 页面的“存储空间”中删除旧版本或未保存的上传文件。",
    )
    PRACTICE_QUOTA = (
        409,
        "You have {limit:,} practice matches, which is the limit. Delete old ones under Bots, Storage.",
        "你已有 {limit:,} 场练习对局，达到上限。请在 Bot 页面的“存储空间”中删除旧对局。",
    )
    NO_SUCH_VERSION = 404, "That bot has no such version.", "这个 Bot 没有该版本。"
    NO_SUCH_POSITION = 404, "That seat had no move to make on that step.", "该方在这一步没有可走的局面。"
    NOT_IN_LEAGUE = 404, "That bot is not in the league.", "这个 Bot 不在联赛中。"
    LEAGUE_FULL = (
        409,
        "You have {limit} bots in the league, which is the limit.",
        "你已有 {limit} 个 Bot 参加联赛，达到上限。",
    )
    NO_SUCH_DUEL = 404, "You have no such duel.", "你没有这组对战。"
    DUEL_RUNNING = 409, "You already have a duel running.", "你已有一组对战正在进行。"

    NO_SUCH_GAME = 404, "There is no such game.", "没有这个游戏。"
    NO_SUCH_HOUSE_BOT = 404, "The house bots are: {names}.", "内置 Bot 有：{names}。"
    NO_SUCH_MATCH = 404, "There is no such match.", "没有这场对局。"
    MATCH_RUNNING = 409, "That match is still being played.", "这场对局还在进行中。"
    MATCH_OVER = 409, "That match is not being played.", "这场对局不在进行中。"
    MATCH_VOID = 410, "That match was not finished, so it has no replay.", "这场对局没有下完，没有回放。"
    BAD_RECORD = 422, "That is not a valid record: {detail}.", "这不是有效的对局记录：{detail}。"

    BAD_MESSAGE = 400, "The message is not valid: {detail}", "消息无效：{detail}"
    HELLO_FIRST = 400, "Send hello first, and only once.", "请先发送 hello，且只发送一次。"
    ALREADY_PLAYING = 409, "You are already in a match.", "你已经在对局中了。"
    NOT_PLAYING = 409, "You are not playing in that match.", "你不在这场对局中。"
    CANNOT_STOP = 409, "Only a match with no other user in it can be stopped.", "只有没有其他用户参加的对局才能中止。"
    BOT_HAS_SEAT = 409, "Your bot is playing this match.", "这场对局由你的 Bot 操作。"
    OUT_OF_TURN = 409, "That step is not open to you now.", "现在不能走这一步。"
    ILLEGAL_ACTION = 422, "That move is refused: {detail}.", "这一步不合规则：{detail}。"
    REPLACED = 409, "You connected from somewhere else.", "你已在别处连接。"

    CANNOT_RESIGN = 409, "This game has no resigning.", "这个游戏不能认输。"
    CANNOT_PAUSE = (
        409,
        "Only a real-time match with no other user can be paused.",
        "只有没有其他用户的实时对局才能暂停。",
    )

    BAD_OPTIONS = 422, "That set-up is refused: {detail}.", "对局设置无效：{detail}。"
    NO_QUEUE = 409, "This game has no queue.", "这个游戏没有匹配队列。"
    NO_RATINGS = 409, "This game has no skill ratings.", "这个游戏没有实力评分。"
    QUEUE_WAIT = (
        429,
        "You keep losing matches before they count, so you can join the queue again in {seconds} s.",
        "你多次在对局计分前出局，{seconds} 秒后才能再次匹配。",
    )
    QUEUED_BOT_DELETED = (
        409,
        "Your bot was deleted, so you were taken out of the queue.",
        "你的 Bot 已被删除，因此你已退出匹配队列。",
    )
    NO_BOTS = 409, "This game takes no uploaded bots.", "这个游戏不支持上传 Bot。"
    NO_ROOMS = 409, "This game is played alone, so it has no rooms.", "这是单人游戏，没有房间。"
    ONLY_IN_ROOMS = 409, "This game is played in rooms.", "这个游戏要在房间里进行。"

    NO_SUCH_ROOM = 404, "There is no room with that code.", "没有这个房间号。"
    ROOM_SIZE = 422, "A room for this game has {least} to {most} seats.", "这个游戏的房间有 {least} 到 {most} 个座位。"
    NOT_HOST = 403, "Only the room's host may do that.", "只有房主可以这样做。"
    SEAT_TAKEN = 409, "Someone is sitting there.", "这个座位已经有人了。"
    NOT_SEATED = 409, "Take a seat in the room first.", "请先在房间里入座。"
    KICKED = 403, "The host has removed you from this room.", "你已被房主移出这个房间。"
    ROOM_CHANGED = 409, "The room has just changed. Check it and get ready again.", "房间刚刚有变动，请查看后重新准备。"
    NOT_CONNECTED = 409, "You are not connected. Reconnect and get ready again.", "你尚未连接，请连接后重新准备。"
    TOO_MANY_ROOMS = (
        409,
        "You host {limit} rooms, which is the limit. Close one first.",
        "你已创建 {limit} 个房间，达到上限。请先关闭一个。",
    )
    TOO_MANY_AUTOMATIC_ROOMS = (
        409,
        "All {limit} of your rooms for rematches and quick matches are in use. Close one first.",
        "你的 {limit} 个再战和快速对局房间都在使用中。请先关闭一个。",
    )
    EMPTY_LINE = 422, "The message is empty.", "消息不能为空。"

    NO_SUCH_NOTICE = 404, "There is no such notice.", "没有这条公告。"

    MATCHING_DOWN = 503, "Matching is down for now. You keep your place.", "匹配服务暂时不可用，你仍在队列中。"
    BOTRUNNER_DOWN = 503, "Bots cannot run just now. Try again shortly.", "Bot 服务暂时不可用，请稍后再试。"
    REDACTION_DOWN = 503, "Redaction is down for now. Try again shortly.", "脱敏服务暂时不可用，请稍后再试。"


class RefusedError(Exception):
    """A refusal that is reported to the client. `facts` fill in the reason's messages.

    A fact such as `detail_zh` takes the place of `detail` in the Chinese one, and so does the Chinese version of a
    `Bilingual`. The fact `name` is the field's name.
    """

    def __init__(self, reason: Refusal, field: str | None = None, **facts: object) -> None:
        status, english, chinese = reason.value
        self.reason, self.status, self.facts = reason, status, facts
        facts = name_field(field) | facts
        facts_zh = {name: in_chinese(fact) if isinstance(fact, str) else fact for name, fact in facts.items()}
        facts_zh |= {name.removesuffix("_zh"): fact for name, fact in facts.items() if name.endswith("_zh")}
        self.problem = Problem(
            code=reason.name.lower(),
            message=english.format(**facts),
            message_zh=chinese.format(**facts_zh),
            field=field,
        )
        super().__init__(self.problem.message)

    def __reduce__(self) -> tuple[Any, ...]:
        """Make the error picklable, so that it can come back from a worker process."""
        return partial(type(self), self.reason, self.problem.field, **self.facts), ()
