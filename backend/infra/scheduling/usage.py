"""Recent use of the CPU, by which both kinds of queue choose who goes next."""

from pydantic import BaseModel, Field

HALF_LIFE_SECONDS = 60
FORGOTTEN_SECONDS = 15 * HALF_LIFE_SECONDS
"""The age at which a record of use no longer matters, and is dropped."""
_SLEEPERS = ":sleepers"


def faded(seconds: float, age_seconds: float) -> float:
    """Return what that much use counts for at that age."""
    return float(seconds * 0.5 ** (max(age_seconds, 0) / HALF_LIFE_SECONDS))


def user_owner(user_id: int) -> str:
    """Return the name under which a user's work is queued and charged."""
    return f"user:{user_id}"


def sleepers_of(owner: str) -> str:
    """Return the name for those jobs of an owner whose bots mostly sleep, and so need memory but hardly a core."""
    return owner + _SLEEPERS


def mostly_sleeps(owner: str) -> bool:
    return owner.endswith(_SLEEPERS)


class PlaceInLine(BaseModel):
    place: int = Field(description="From 1. It can rise, since those who have used least lately go first.")
    seconds: int = Field(description="A rough estimate of the wait that is left.")
