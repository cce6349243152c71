"""Reads a group's members together with its roster."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, exists, func, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.passwords import NO_PASSWORD
from backend.features.accounts.tables import sign_in_links, users
from backend.features.groups.tables import members
from backend.features.rosters.schemas import PersonDetails, RosterAccount
from backend.features.rosters.tables import entries
from backend.infra.identity import user_of
from backend.infra.timestamps import now

ACCOUNTS_AT_ONCE = 50
"""The most accounts that one transaction creates or makes links for. On SQLite, all other writers wait for it."""


@dataclass(frozen=True, slots=True, eq=False)
class KnownPerson:
    """A member of the group, or someone whom its roster lists and who has left."""

    account: RosterAccount
    imported: PersonDetails | None
    """What the last import that listed them said."""
    staff: bool
    has_password: bool

    @property
    def id(self) -> int:
        return self.account.user.id

    @property
    def left(self) -> bool:
        return self.account.status == "left"


async def known_people(
    connection: AsyncConnection, group_id: int, only: Collection[int] | None = None
) -> list[KnownPerson]:
    """Return everyone, or only some users, in the order of their student IDs and names."""
    ids = union(*(select(table.c.user_id).where(table.c.group_id == group_id) for table in (members, entries)))
    anywhere = members.alias()
    found = (
        select(
            *users.c["id", "name", "avatar_version", "role", "banned"],
            *members.c["staff", "joined_at", "real_name", "student_id", "email"],
            *(column.label(f"entry_{column.name}") for column in entries.c),
            (users.c.password_hash != NO_PASSWORD).label("has_password"),
            exists().where(anywhere.c.user_id == users.c.id, anywhere.c.staff).label("staff_anywhere"),
            exists().where(sign_in_links.c.user_id == users.c.id, sign_in_links.c.expires_at > now()).label("has_link"),
        )
        .select_from(users)
        .outerjoin(members, (members.c.user_id == users.c.id) & (members.c.group_id == group_id))
        .outerjoin(entries, (entries.c.user_id == users.c.id) & (entries.c.group_id == group_id))
        .where(users.c.id.in_(ids))
        .order_by(func.coalesce(entries.c.student_id, ""), func.coalesce(entries.c.name, ""), users.c.id)
    )
    rows = await connection.execute(found if only is None else found.where(users.c.id.in_(only)))
    return [_known(row) for row in rows]


def _known(row: Row[*tuple[Any, ...]]) -> KnownPerson:
    imported = PersonDetails(name=row.entry_name, student_id=row.entry_student_id, email=row.entry_email)
    details = PersonDetails(name=row.real_name, student_id=row.student_id, email=row.email)
    created = row.joined_at is not None and row.joined_at == row.entry_account_created_at
    if row.joined_at is None:
        status, details = "left", imported
    elif not created:
        status = "own_account" if row.entry_user_id else "not_listed"
    else:
        status = "signed_in" if row.has_password else "link_issued" if row.has_link else "no_link"
    account = RosterAccount(
        **details.model_dump(),
        user=user_of(row.id, row.name, row.avatar_version),
        status=status,
        resettable=created and row.role == "user" and not row.staff_anywhere and not row.banned,
    )
    return KnownPerson(account, imported if row.entry_user_id else None, bool(row.staff), row.has_password)


async def export_entries(connection: AsyncConnection, user_id: int) -> list[dict[str, Any]]:
    rows = await connection.execute(select(entries).where(entries.c.user_id == user_id))
    return [{str(key): value for key, value in row.items()} for row in rows.mappings()]
