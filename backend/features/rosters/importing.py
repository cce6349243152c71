"""Previews a roster file, and imports its people into a group."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterable, Sequence

from sqlalchemy import bindparam, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from backend.features.accounts.managed import create_account
from backend.features.accounts.roles import require_role
from backend.features.accounts.rows import AccountHook
from backend.features.audit.service import record_action
from backend.features.groups.access import lock_as_staff, require_staff
from backend.features.groups.limits import MAX_MEMBERS
from backend.features.groups.store import drop_members
from backend.features.groups.tables import members
from backend.features.rosters.matching import Match, match_people
from backend.features.rosters.reading.cells import clean
from backend.features.rosters.reading.people import Person, read_person, read_roster, refuse_duplicates, summary_of
from backend.features.rosters.reasons import RosterReason
from backend.features.rosters.schemas import (
    ImportOutcome,
    ImportRow,
    PreviewRow,
    RosterImport,
    RosterPreview,
    SkippedRow,
)
from backend.features.rosters.store import ACCOUNTS_AT_ONCE, KnownPerson, known_people
from backend.features.rosters.tables import entries
from backend.infra.db.database import Database, upsert
from backend.infra.errors import RefusedError
from backend.infra.scheduling.fair_queue import FairQueue
from backend.infra.scheduling.usage import user_owner
from backend.infra.text import require_storable
from backend.infra.timestamps import now

_Identity = str | tuple[str | None, str | None]


class RosterImportService:
    def __init__(self, database: Database, on_account_created: Sequence[AccountHook]) -> None:
        self._database, self._on_account_created = database, on_account_created
        self._reading = FairQueue("roster", lambda: 1)

    async def preview(
        self, caller_id: int, group_id: int, body: AsyncIterable[bytes], sheet: str | None
    ) -> RosterPreview:
        async with self._database.read() as connection:
            await require_staff(connection, group_id, caller_id)
            known = await known_people(connection, group_id)
        upload = b"".join([chunk async for chunk in body])
        async with self._reading.turn(user_owner(caller_id)):
            return await asyncio.to_thread(_preview, upload, sheet, known)

    async def apply(self, caller_id: int, group_id: int, request: RosterImport) -> ImportOutcome:
        """Import people. They are matched again under the group's lock, so a repeated request adds nobody."""
        async with self._database.write() as connection:
            await lock_as_staff(connection, group_id, caller_id)
            await require_role(connection, caller_id, "teacher")
            known = await known_people(connection, group_id)
            matches, others = await asyncio.to_thread(lambda: match_people(_checked_people(request.people), known))
            replaced = _apply_choices(matches, others, request.people)
            listed = {match.known for match in matches}
            unlisted, wished = [each for each in others if each not in listed], set(request.remove)
            removed = [each for each in unlisted if each.id in wished and not each.staff]
            removed += [each for each in replaced if each.account.status in ("no_link", "link_issued")]
            new = [match.person for match in matches if not match.known]
            _refuse_if_too_many(sum(not each.left for each in known) - len(removed) + len(new))
            changed = [match for match in matches if match.action == "changed"]

            await _free_student_ids(connection, group_id, matches, request.people, [*unlisted, *replaced])
            await _update(connection, group_id, changed)
            unused = [each for each in [*known, *removed] if not each.has_password and (each.left or each in removed)]
            await drop_members(connection, group_id, [each.id for each in removed])
            off_roster = entries.c.user_id.in_({each.id for each in (*replaced, *unused)})
            await connection.execute(delete(entries).where(entries.c.group_id == group_id, off_roster))
            for each in removed:
                await record_action(connection, caller_id, "remove_member", user_id=each.id, group_id=group_id)
            counts = f"+{len(new)} ~{len(changed)} -{len(removed)}"
            await record_action(connection, caller_id, "import_roster", subject=counts, group_id=group_id)
            wanted = await _identities(connection, group_id)
        wanted.update(_identity(person.name, person.student_id, person.email) for person in new)
        created = await self._create(caller_id, group_id, new, wanted)
        unchanged = len(matches) - created - len(changed)
        return ImportOutcome(created=created, changed=len(changed), unchanged=unchanged, removed=len(removed))

    async def _create(self, caller_id: int, group_id: int, people: list[Person], wanted: Counter[_Identity]) -> int:
        """Create accounts until the roster has the `wanted` number of each identity. Return how many were created.

        Their names and ids are public, so both are random: a roster's order would give student IDs away.
        """
        created, shuffled = 0, secrets.SystemRandom().sample(people, len(people))
        for start in range(0, len(people), ACCOUNTS_AT_ONCE):
            async with self._database.write() as connection:
                await lock_as_staff(connection, group_id, caller_id)
                missing = wanted - await _identities(connection, group_id)  # Another import may run beside this one.
                size = await connection.scalar(select(func.count()).where(members.c.group_id == group_id)) or 0
                moment, member_rows, entry_rows = now(), [], []
                for person in shuffled[start : start + ACCOUNTS_AT_ONCE]:
                    identity = _identity(person.name, person.student_id, person.email)
                    if not missing[identity]:
                        continue
                    missing[identity] -= 1
                    user = await create_account(connection, self._on_account_created)
                    row = {"group_id": group_id, "user_id": user.id}
                    details = {"student_id": person.student_id, "email": person.email}
                    member_rows.append(
                        {**row, **details, "real_name": person.name, "staff": False, "joined_at": moment}
                    )
                    entry_rows.append({**row, **details, "name": person.name, "account_created_at": moment})
                if member_rows:
                    _refuse_if_too_many(size + len(member_rows))
                    await connection.execute(insert(members), member_rows)
                    await connection.execute(insert(entries), entry_rows)
            created += len(member_rows)
        return created


def _identity(name: str | None, student_id: str | None, email: str | None) -> _Identity:
    return student_id.casefold() if student_id else (name, email)


async def _identities(connection: AsyncConnection, group_id: int) -> Counter[_Identity]:
    listed = select(*entries.c["name", "student_id", "email"]).where(entries.c.group_id == group_id)
    return Counter(_identity(*row) for row in await connection.execute(listed))


def _refuse_if_too_many(size: int) -> None:
    if size > MAX_MEMBERS:
        raise RefusedError(RosterReason.ROSTER_GROUP_FULL, limit=MAX_MEMBERS)


def _preview(upload: bytes, sheet: str | None, known: list[KnownPerson]) -> RosterPreview:
    roster = read_roster(upload, sheet)
    matches, others = match_people(roster.people, known)
    people = [
        PreviewRow(
            **match.over(None),
            row=match.person.row,
            action=match.action,
            account=match.known.account if match.known else None,
            candidates=[each.id for each in match.candidates],
        )
        for match in matches
    ]
    return RosterPreview(
        people=people,
        others=[each.account for each in others if not each.staff or any(each in row.candidates for row in matches)],
        sheet=roster.sheet or None,
        columns=roster.columns,
        skipped=[SkippedRow(row=row.number, text=summary_of(row)) for row in roster.skipped],
    )


def _checked_people(rows: list[ImportRow]) -> list[Person]:
    people = []
    for place, row in enumerate(rows, 1):
        cells = (clean(require_storable(cell or "", "people")) for cell in (row.name, row.student_id, row.email))
        if not (person := read_person(row.row or place, *cells)):
            raise RefusedError(RosterReason.ROSTER_EMPTY_ROW, row=row.row or place)
        people.append(person)
    refuse_duplicates(people)
    return people


def _apply_choices(matches: list[Match], others: list[KnownPerson], rows: list[ImportRow]) -> list[KnownPerson]:
    """Give each row the account that staff chose. Return the accounts that thereby lose their row."""
    free, replaced = {each.id: each for each in others}, []
    for match, row in zip(matches, rows, strict=True):
        before = match.known
        if row.choice is None and match.action == "undecided":
            raise RefusedError(RosterReason.ROSTER_UNDECIDED, row=match.person.row)
        if row.choice == "new" and match.action == "left":
            match.known = None
        elif isinstance(row.choice, int) and not (before and before.id == row.choice):
            if row.choice not in free:
                raise RefusedError(RosterReason.ROSTER_BAD_CHOICE, row=match.person.row)
            match.known = free.pop(row.choice)
        if before and before is not match.known:
            replaced.append(before)
    return replaced


async def _free_student_ids(
    connection: AsyncConnection, group_id: int, matches: list[Match], rows: list[ImportRow], unlisted: list[KnownPerson]
) -> None:
    """Take a student ID from those whom staff passed over for it, so that grades show it once."""
    chosen = (match.person.student_id for match, row in zip(matches, rows, strict=True) if row.choice is not None)
    given = {student_id.casefold() for student_id in chosen if student_id}
    ids = [each.id for each in unlisted if (each.account.student_id or "").casefold() in given]
    for table in (members, entries):
        theirs = update(table).where(table.c.group_id == group_id, table.c.user_id.in_(ids))
        await connection.execute(theirs, {"student_id": None})


async def _update(connection: AsyncConnection, group_id: int, matches: list[Match]) -> None:
    member_rows, entry_rows = [], []
    for match in matches:
        if known := match.known:
            details = match.over(known.account)
            member_rows.append({"member": known.id, "real_name": details.pop("name"), **details})
            entry_rows.append({"group_id": group_id, "user_id": known.id, **match.over(known.imported)})
    if matches:
        member = update(members).where(members.c.group_id == group_id, members.c.user_id == bindparam("member"))
        await connection.execute(member, member_rows)
        add = upsert(connection, entries)
        imported = {key: add.excluded[key] for key in ("name", "student_id", "email")}
        await connection.execute(
            add.on_conflict_do_update(index_elements=entries.primary_key, set_=imported), entry_rows
        )
