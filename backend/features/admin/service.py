"""What an admin does to the site as a whole. `by` is the admin's id, or None for `kob admin`.

These work on the database alone, whether or not a server is running.
"""

import secrets

from sqlalchemy import delete, insert

from backend.features.accounts.sign_in_links import offer_first_admin
from backend.features.accounts.sign_up import SignUpPolicy, sign_up_policy, store_sign_up_policy
from backend.features.admin.broadcasts import Delivery, deliver
from backend.features.admin.events import NoticesEdited
from backend.features.audit.service import record_action
from backend.features.notices.tables import notices
from backend.infra.cluster.events import publish
from backend.infra.db.database import Database
from backend.infra.errors import Reason, RefusedError
from backend.infra.text import one_line, paragraphs, require_storable
from backend.infra.timestamps import now
from backend.infra.validation import field_refusal

MAX_TITLE, MAX_NOTICE, MAX_BROADCAST = 100, 5000, 500


async def post_notice(database: Database, title: str, text: str, by: int | None = None) -> int:
    row = {
        "title": _required(title, "title", MAX_TITLE),
        "text": require_storable(paragraphs(text), "text", MAX_NOTICE),
    }
    async with database.write() as connection:
        await record_action(connection, by, "post_notice", subject=row["title"])
        # Before the insert, because its lock also makes notices commit in the order of their ids.
        await publish(connection, NoticesEdited())
        posted = await connection.execute(insert(notices).returning(notices.c.id), row | {"created_at": now()})
        return int(posted.scalar_one())


async def remove_notice(database: Database, notice_id: int, by: int | None = None) -> None:
    async with database.write() as connection:
        title = await connection.scalar(delete(notices).where(notices.c.id == notice_id).returning(notices.c.title))
        if title is None:
            raise RefusedError(Reason.NO_SUCH_NOTICE)
        await record_action(connection, by, "remove_notice", subject=title)
        await publish(connection, NoticesEdited())


async def broadcast(database: Database, text: str, by: int | None = None) -> Delivery:
    line = _required(text, "text", MAX_BROADCAST)
    if (sent := await deliver(database, line)).backends:
        async with database.write() as connection:
            await record_action(connection, by, "broadcast", subject=line)
    return sent


async def set_sign_up(database: Database, policy: SignUpPolicy, by: int | None = None) -> None:
    async with database.write() as connection:
        if await sign_up_policy(connection) != policy:
            await store_sign_up_policy(connection, policy)
            await record_action(connection, by, "set_sign_up", subject=policy)


async def first_admin_token(database: Database) -> str | None:
    """Return the token of a new link that makes an admin, or None if the site has one."""
    token = secrets.token_urlsafe(16)
    async with database.write() as connection:
        if not await offer_first_admin(connection, token):
            return None
        await record_action(connection, None, "first_admin_link")
    return token


def _required(text: str, field: str, limit: int) -> str:
    if line := require_storable(one_line(text), field, limit):
        return line
    raise field_refusal(field, "must be filled in", "不能为空")
