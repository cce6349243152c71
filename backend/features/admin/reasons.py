"""The refusals of the staff console."""

from backend.infra.errors import Refusal


class AdminReason(Refusal):
    OWN_ACCOUNT = (
        409,
        "That would lock you out of your own account. Change your password under Settings.",
        "这样做会让你无法登录自己的账号。如需修改密码，请前往“设置”。",
    )
    USER_BANNED = 409, "That user is banned. Lift the ban first.", "这个用户已被封禁，请先解封。"
    TOO_MANY_INVITATIONS = (
        409,
        "You have {limit} invitations, which is the limit. Revoke one first.",
        "你已有 {limit} 个邀请，达到上限。请先撤销一个。",
    )
