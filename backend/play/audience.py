"""How a match and those who follow it see each other, whether or not they are on the same backend."""

from typing import Any, Protocol

from backend.play.protocol import Envelope


class Listener(Protocol):
    user_id: int | None
    """None for a spectator."""
    relayed: bool
    pace_ms: int
    """The least that a turn must last for this kind of client to keep up."""
    only_game: str | None
    """For a client that can show no other."""

    def post(self, envelope: Envelope) -> None: ...

    def dismissed(self, ended: bool) -> None:
        """The match has let go: it has ended, or is to be looked for on another backend."""


class Table(Protocol):
    id: int

    def join(self, listener: Any) -> None: ...

    def leave(self, listener: Any) -> None: ...

    def act(self, listener: Any, step: int, action: Any) -> None: ...

    def set_fallback(self, listener: Any, step: int, action: Any) -> None: ...

    def set_silent(self, listener: Any, silent: bool) -> None: ...

    def resign(self, listener: Any) -> None: ...

    def pause(self, listener: Any, paused: bool) -> None: ...

    def stop(self, listener: Any) -> None: ...
