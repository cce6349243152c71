"""Builds the services of groups."""

from backend.app.parts import Parts
from backend.features.accounts.service import AccountService
from backend.features.groups.export import export_groups
from backend.features.groups.joining import JoiningService
from backend.features.groups.members import MemberService
from backend.features.groups.notices import GroupNoticeService
from backend.features.groups.service import GroupService
from backend.features.league.service import LeagueService
from backend.infra.rate_limits import RateLimiter


def wire(parts: Parts) -> list[object]:
    database, provided = parts.database, parts.provided
    groups = GroupService(database, provided[LeagueService], parts.redaction)
    provided[AccountService].on_deleting += [groups.leave_all]
    parts.exports.append(("groups", export_groups))
    joining = JoiningService(database, provided[RateLimiter])
    return [groups, joining, MemberService(database), GroupNoticeService(database)]
