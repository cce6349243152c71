"""What groups store about a user, for their account's export."""

from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.groups.tables import former_members, group_notices, groups, members, removals


async def export_groups(connection: AsyncConnection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    queries = {
        "memberships": select(groups.c.name, members).join(members).where(members.c.user_id == user_id),
        "former_memberships": select(former_members).where(former_members.c.user_id == user_id),
        "removals": select(removals).where(removals.c.user_id == user_id),
        "notices": select(group_notices).where(group_notices.c.author_id == user_id),
    }
    return {
        # Column names are a subclass of str, which orjson refuses as keys.
        part: [{str(k): v for k, v in row.items()} for row in (await connection.execute(query)).mappings()]
        for part, query in queries.items()
    }
