"""Opens the matches of the groups that the matching service has made."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.lobby.tickets import Group, redeem
from backend.features.matches.starting import open_matches
from backend.features.ranking.pair_limit import pairs_at_limit
from backend.live.models import MatchData


async def open_groups(
    connection: AsyncConnection, groups: Sequence[Group], node: str, ladder_limits: bool
) -> list[MatchData | None]:
    """Return each group's match, or None if one of its tickets can no longer be used.

    Its holder has then left, joined afresh, been matched by another backend, or may no longer play as seated.
    """
    if not (valid := await redeem(connection, groups)):
        return [None] * len(groups)
    if ladder_limits:
        at_limit = await pairs_at_limit(connection, [tuple(group.serials) for group in valid])
        for group in valid:
            group.match.unrated_reason = "pair_limit" if tuple(group.serials) in at_limit else None
    opened = await open_matches(connection, [group.match for group in valid], node)
    by_group = dict(zip(map(id, valid), opened, strict=True))
    return [by_group.get(id(group)) for group in groups]
