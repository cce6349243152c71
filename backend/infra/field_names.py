"""What a refusal calls a request's field, in English and Chinese."""

_NAMES = {
    "baselines": ("The list of baselines", "基准 Bot"),
    "code": ("The code", "邀请码"),
    "current_password": ("The current password", "当前密码"),
    "days": ("The number of days", "有效天数"),
    "deadline": ("The deadline", "截止时间"),
    "description": ("The description", "简介"),
    "email": ("The email address", "邮箱"),
    "files": ("The list of files", "文件列表"),
    "format": ("The format", "赛制"),
    "game": ("The game", "游戏"),
    "games": ("The number of games", "局数"),
    "house": ("The choice of house bots", "内置 Bot"),
    "inputs": ("The list of steps", "走法列表"),
    "invitation": ("The invitation", "邀请码"),
    "language": ("The language", "语言"),
    "languages": ("The list of languages", "语言列表"),
    "max_uses": ("The number of people", "可用人数"),
    "message": ("The message", "说明"),
    "move_ms": ("The CPU time per move, in ms,", "每步 CPU 时间（毫秒）"),
    "name": ("The name", "名称"),
    "note": ("The note", "备注"),
    "opponent": ("The opponent", "对手"),
    "password": ("The password", "密码"),
    "password_again": ("The repeated password", "确认密码"),
    "people": ("The roster", "名单"),
    "real_name": ("The real name", "姓名"),
    "reason": ("The reason", "原因"),
    "right_moves": ("The list of right moves", "正确走法"),
    "role": ("The role", "角色"),
    "rounds": ("The number of rounds", "轮数"),
    "search": ("The search text", "搜索内容"),
    "seed": ("The seed", "种子"),
    "size": ("The number of seats", "座位数"),
    "source": ("The code", "代码"),
    "step": ("The step", "步数"),
    "student_id": ("The student ID", "学号"),
    "text": ("The text", "内容"),
    "title": ("The title", "标题"),
    "top": ("The number who go on", "晋级人数"),
    "username": ("The name", "用户名"),
}


def name_field(path: str | None) -> dict[str, str]:
    """Return a field's name as the facts `name` and `name_zh` of a refusal.

    The path is as in `people.3.email`. A field that no form has keeps the name that programs know it by.
    """
    if not path:
        return {"name": "The request", "name_zh": "请求"}
    english, chinese = _NAMES.get(path.rpartition(".")[2], (f"“{path}”", f"“{path}”"))
    return {"name": english, "name_zh": chinese}
