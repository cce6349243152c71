"""The refusals about roles, sign-in links and sign-up."""

from backend.infra.errors import Refusal


class AccountReason(Refusal):
    LAST_ADMIN = (
        409,
        "The site would be left with no admin. Make someone else an admin first.",
        "这样本站就没有管理员了。请先把其他人设为管理员。",
    )
    STAFF_ACCOUNT = (
        403,
        "That account belongs to a teacher or an admin, so only an admin can reset it.",
        "这是教师或管理员的账号，只有管理员可以重置。",
    )
    NO_SUCH_LINK = (
        404,
        "This link has been used, has expired or was replaced by a newer one.",
        "这个链接已被使用、已过期，或已被新链接取代。",
    )
    SIGN_UP_CLOSED = (
        403,
        "Sign-up is closed on this site. Ask your teacher for an account.",
        "本站已关闭注册。请向老师索取账号。",
    )
    INVITATION_NEEDED = (
        403,
        "Sign-up is by invitation on this site. Ask a teacher or an admin for a link.",
        "本站仅限受邀注册。请向老师或管理员索取邀请链接。",
    )
    NO_SUCH_INVITATION = (
        404,
        "This invitation is used up, has expired or was revoked. Ask for a new one.",
        "这个邀请已用完、已过期或已被撤销。请索取新的邀请。",
    )
