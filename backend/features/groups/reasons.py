"""The refusals of groups."""

from backend.infra.errors import Refusal


class GroupReason(Refusal):
    NO_SUCH_GROUP = 404, "You are in no such group.", "你不在这个小组中。"
    NOT_GROUP_STAFF = 403, "Only the group's staff may do that.", "只有小组的管理人员可以这样做。"
    WRONG_JOIN_CODE = (
        404,
        "No group has that code. Check it, or ask whether it has been replaced.",
        "没有小组使用这个邀请码。请核对，或询问邀请码是否已更换。",
    )
    JOINING_CLOSED = 403, "This group takes no new members just now.", "这个小组目前不接受新成员。"
    REMOVED_FROM_GROUP = (
        403,
        "You were removed from this group. Its staff can let you back in.",
        "你已被移出这个小组。小组的管理人员可以允许你重新加入。",
    )
    GROUP_FULL = 409, "A group can have at most {limit:,} members.", "一个小组最多有 {limit} 名成员。"
    TOO_MANY_GROUPS = (
        409,
        "You are in {limit} groups, which is the limit. Leave or delete one first.",
        "你已加入 {limit} 个小组，达到上限。请先退出或删除一个。",
    )
    GROUP_NAME_EMPTY = 422, "Give the group a name.", "请填写小组名称。"
    GROUP_NAME_ABUSIVE = 422, "That name may offend people. Choose another.", "这个名称可能冒犯他人，请换一个。"
    NO_SUCH_MEMBER = 404, "The group has no such member.", "小组中没有这名成员。"
    LAST_GROUP_STAFF = (
        409,
        "A group needs staff. Make someone else staff first, or delete the group.",
        "小组至少要有一名管理人员。请先将其他成员设为管理人员，或删除小组。",
    )
    DETAILS_NEEDED = 422, "This group asks for your name and student ID.", "这个小组要求填写姓名和学号。"
    STUDENT_ID_TAKEN = 409, "{username} already has that student ID.", "{username} 已使用这个学号。"
    NOT_AN_EMAIL = 422, "That is not an e-mail address.", "这不是有效的邮箱地址。"
    NOTICE_EMPTY = 422, "The notice is empty.", "公告不能为空。"
    TOO_MANY_NOTICES = (
        409,
        "The group has {limit} notices, which is the limit. Delete an old one first.",
        "小组已有 {limit} 条公告，达到上限。请先删除一条旧公告。",
    )
