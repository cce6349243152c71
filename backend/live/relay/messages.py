"""The messages between a backend that holds a socket and the backend that owns its match.

The first numbers each subscription, and every message names it.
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
    subscription: int


class RelayedAction(NamedTuple):
    subscription: int
    step: int
    action: Any


class RelayedFallback(NamedTuple):
    subscription: int
    step: int
    action: Any


class RelayedSilence(NamedTuple):
    subscription: int
    silent: bool


class RelayedResignation(NamedTuple):
    subscription: int


class RelayedPause(NamedTuple):
    subscription: int
    paused: bool


class RelayedStop(NamedTuple):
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
