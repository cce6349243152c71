"""How a match came about, and what follows from that."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from pydantic_core import core_schema


class MatchOrigin(StrEnum):
    QUEUE = "queue"
    PRACTICE = "practice"
    ROOM = "room"
    RACE = "race"
    TEST = "test"
    LEAGUE = "league"
    DUEL = "duel"
    TOURNAMENT = "tournament"

    @property
    def policy(self) -> "MatchOriginPolicy":
        return _POLICIES[self]

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _handler: object) -> core_schema.CoreSchema:
        """Give pydantic a schema with no name, so that the API's document lists the values in place."""
        return core_schema.enum_schema(cls, list(cls), sub_type="str")

    @classmethod
    def __get_pydantic_json_schema__(cls, _schema: object, _handler: object) -> dict[str, object]:
        return {"type": "string", "enum": [origin.value for origin in cls]}


@dataclass(frozen=True, slots=True)
class MatchOriginPolicy:
    """The treatment that all matches of one origin get."""

    live: bool = True
    """Whether they are played in a backend, with their users seated. The bot runner plays the others alone."""
    listed: bool = True
    """Whether they appear in public lists, while they run and if they last long enough to count."""
    rated: bool = False
    """Whether they move points on the ladder."""
    scored: bool = True
    """Whether they count towards best scores and trophies."""
    expires: bool = True
    """Whether only a user's newest unlisted ones are kept."""
    for_debugging: bool = False
    """Whether the author gets their bots' logs live, and no countdown unless they play by hand."""


_POLICIES = {
    MatchOrigin.QUEUE: MatchOriginPolicy(rated=True, expires=False),
    MatchOrigin.PRACTICE: MatchOriginPolicy(),
    MatchOrigin.ROOM: MatchOriginPolicy(),
    MatchOrigin.RACE: MatchOriginPolicy(scored=False),  # Its course was known beforehand.
    MatchOrigin.TEST: MatchOriginPolicy(listed=False, scored=False, for_debugging=True),
    # The league and tournaments keep and delete these themselves.
    MatchOrigin.LEAGUE: MatchOriginPolicy(live=False, listed=False, scored=False, expires=False),
    MatchOrigin.DUEL: MatchOriginPolicy(live=False, listed=False, scored=False, expires=False),
    MatchOrigin.TOURNAMENT: MatchOriginPolicy(live=False, listed=False, scored=False, expires=False),
}


def origins_where(test: Callable[[MatchOriginPolicy], bool]) -> list[str]:
    """Return the origins whose policy passes the test, for use in a query."""
    return [origin.value for origin in MatchOrigin if test(origin.policy)]
