"""Matches the people in a roster with those whom the group already has.

Only what an earlier import said can settle a match. What a student typed makes them a candidate for staff to confirm.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from backend.features.rosters.reading.cells import given_name_first
from backend.features.rosters.reading.people import Person
from backend.features.rosters.schemas import PersonDetails, RowAction
from backend.features.rosters.store import KnownPerson

_MAX_CANDIDATES = 10
_Item = TypeVar("_Item")
_Details = Person | PersonDetails


@dataclass(slots=True, eq=False)
class Match:
    person: Person
    known: KnownPerson | None = None
    candidates: list[KnownPerson] = field(default_factory=list)

    def over(self, earlier: PersonDetails | None) -> dict[str, str | None]:
        """Return the person's details. What the file lacks stays as it was."""
        keys = PersonDetails.model_fields
        return {key: getattr(self.person, key) or getattr(earlier, key, None) for key in keys}

    @property
    def action(self) -> RowAction:
        if not self.known:
            return "undecided" if self.candidates else "new"
        if self.known.left:
            return "left"
        stored = self.known.account, self.known.imported
        same = all(each and self.over(each).items() <= dict(each).items() for each in stored)
        return "unchanged" if same else "changed"


def match_people(people: list[Person], known: list[KnownPerson]) -> tuple[list[Match], list[KnownPerson]]:
    """Return a match for each person, and the members whom none of them is."""
    matches = [Match(person) for person in people]
    # An account that was removed before anyone opened it is of no use, so its person starts afresh.
    free = {each: each.imported for each in known if each.imported and (each.has_password or not each.left)}
    # Where a list was renumbered, an ID has passed to someone else on it.
    old_names, new_names = {_name(details) for details in free.values()}, {_name(person) for person in people}

    def same_person(new: Person, old: PersonDetails) -> bool:
        if _id(new) and _id(old) and _id(new) != _id(old):
            return False
        if _name(new) and _name(old) and _name(new) != _name(old):
            return _name(new) not in old_names and _name(old) not in new_names
        return bool(_id(new) and _id(old)) or not (_email(new) and _email(old)) or _email(new) == _email(old)

    def pair_by(key: Callable[[_Details], Hashable]) -> None:
        earlier = _grouped(free.items(), lambda item: key(item[1]))
        unmatched = _grouped((each for each in matches if not each.known), lambda each: key(each.person))
        for value, rows in unmatched.items():
            found = earlier.get(value, [])
            # People whom nothing tells apart keep their order, as long as none of them is gone.
            if len(rows) == len(found) == 1 or (key is _everything and len(rows) >= len(found)):
                for row, (account, details) in zip(rows, found, strict=False):
                    if same_person(row.person, details):
                        row.known = account
                        del free[account]

    for key in (_everything, _id, _name_and_email, _email, _name):
        pair_by(key)
    taken = {each.known for each in matches}
    others = [each for each in known if each not in taken and not each.left]
    _add_candidates(matches, others)
    return matches, others


def _add_candidates(matches: list[Match], others: list[KnownPerson]) -> None:
    by_clue: defaultdict[str, list[KnownPerson]] = defaultdict(list)
    for other in others:
        for clue in {*_clues(other.account), *_clues(other.imported), _fold(other.account.user.username)}:
            by_clue[clue].append(other)
    for match in matches:
        found = (other for clue in _clues(match.person) for other in by_clue.get(clue, ()))
        match.candidates = list(dict.fromkeys(islice(found, _MAX_CANDIDATES)))


def _clues(details: _Details | None) -> Iterator[str]:
    if details:
        any_order = " ".join(sorted((details.name or "").casefold().replace(",", " ").split()))
        yield from filter(None, (_id(details).lstrip("0"), _id(details), _email(details), _name(details), any_order))


def _grouped(items: Iterable[_Item], key: Callable[[_Item], Hashable]) -> dict[Hashable, list[_Item]]:
    groups = defaultdict(list)
    for item in items:
        if value := key(item):
            groups[value].append(item)
    return groups


def _fold(text: str | None) -> str:
    return "".join(unicodedata.normalize("NFKC", text or "").casefold().split())


def _id(details: _Details) -> str:
    return _fold(details.student_id)


def _email(details: _Details) -> str:
    return _fold(details.email)


def _name(details: _Details) -> str:
    return _fold(given_name_first(details.name or ""))


def _name_and_email(details: _Details) -> Hashable:
    return _email(details) and (_name(details), _email(details))


def _everything(details: _Details) -> Hashable:
    return _name(details), _id(details), _email(details)
