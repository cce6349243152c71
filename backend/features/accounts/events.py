"""The events that tell every backend of a change to an account."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from backend.infra.cluster.events import SiteEvent, publish


class LoginsEnded(SiteEvent):
    """Says that some of a user's logins have ended, so their sockets must close."""

    kind = "logins"
    user: int
    ended: list[str]


class AccountChanged(SiteEvent):
    """Says that a user has a new name or avatar, or was deleted."""

    kind = "user"
    user: int


async def publish_logins_ended(connection: AsyncConnection, user_id: int, login_ids: Sequence[str]) -> None:
    if login_ids:
        await publish(connection, LoginsEnded(user=user_id, ended=list(login_ids)))
