"""The refusals of groups."""

from backend.infra.errors import Refusal


class GroupReason(Refusal):
    NO_SUCH_GROUP = 404, "You are in no such group.", "你不在这个小组中。"
    NOT_GROUP_STAFF = 403, "Only the group's staff may do that.", "只有小组的管理人员可以这样做。"
