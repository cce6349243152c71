"""The messages between a backend that holds a socket and the backend that owns its match.

The backend with the socket numbers each subscription, and every message carries that number.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Subscribe(NamedTuple):
    """Joins a match. The last four fields are those of the connection."""

    subscription: int
    match: int
    user_id: int | None
    pace_ms: int
    only_game: str | None
    follows_moves: bool


class Unsubscribe(NamedTuple):
    """Leaves a match."""

    subscription: int


class RelayedAction(NamedTuple):
    """A player's action for a step."""

    subscription: int
    step: int
    action: Any


class RelayedFallback(NamedTuple):
    """A player's fallback for a step."""

    subscription: int
    step: int
    action: Any


class RelayedSilence(NamedTuple):
    """Says that a client's pings have stopped, or started again."""

    subscription: int
    silent: bool


class RelayedResignation(NamedTuple):
    """A player's resignation."""

    subscription: int


class RelayedPause(NamedTuple):
    """A player's request to pause or resume."""

    subscription: int
    paused: bool


class RelayedStop(NamedTuple):
    """A player's request to end the match with no result."""

    subscription: int


PlayerCommand = RelayedAction | RelayedFallback | RelayedSilence | RelayedResignation | RelayedPause | RelayedStop


class Deliver(NamedTuple):
    """From the owner: an encoded socket message for several subscriptions."""

    subscriptions: list[int]
    text: str
    inputs: list[Sequence[Any]] | None


class Detach(NamedTuple):
    """From the owner: the match sends this subscription no more."""

    subscription: int
    ended: bool
