"""What the live code needs from outside, and how a match and its subscribers see each other."""

from collections.abc import Collection, Coroutine, Sequence
from typing import Any, Protocol

from backend.live.messages import EncodedMessage
from backend.live.models import Ending, MatchData, MatchLocation
from backend.live.schemas import MatchSummary
from games.interface import Action


class Subscriber(Protocol):
    """A player or spectator who follows a match, from this backend or another."""

    user_id: int | None
    """The user, or None for a spectator."""
    relayed: bool
    """Whether its socket is on another backend."""
    pace_ms: int
    """The least that a turn must last for this kind of client to keep up."""
    only_game: str | None
    """The one game that its client can show, or None if it can show all."""

    def post(self, envelope: EncodedMessage) -> None:
        """Send it a message, without waiting."""

    def detach(self, ended: bool) -> None:
        """Tell it that the match sends no more: it has `ended`, or else it has moved to another backend."""


class MatchHandle(Protocol):
    """A match as a connection uses it: a LiveMatch on this backend, or a RemoteMatch on another."""

    id: int

    def join(self, subscriber: Any) -> None: ...

    def leave(self, subscriber: Any) -> None: ...

    def act(self, subscriber: Any, step: int, action: Any) -> None: ...

    def set_fallback(self, subscriber: Any, step: int, action: Any) -> None: ...

    def set_silent(self, subscriber: Any, silent: bool) -> None: ...

    def resign(self, subscriber: Any) -> None: ...

    def pause(self, subscriber: Any, paused: bool) -> None: ...

    def stop(self, subscriber: Any) -> None: ...


class MatchStore(Protocol):
    """The stored side of running matches."""

    async def save_inputs(self, matches: Sequence[MatchData]) -> None:
        """Store the inputs that these matches have gained since their last save."""

    async def load_progress(self, match: MatchData) -> None:
        """Add its saved inputs to a match that was claimed, and mark the seats whose users left or were away."""

    async def settle(self, match: MatchData, ending: Ending) -> MatchSummary | None:
        """Store the ending and free the seats, outlasting an outage. Return None if nothing could be stored."""

    async def free_seat(self, match_id: int, user_id: int) -> None:
        """Let a user go from a match that goes on, outlasting an outage."""

    async def locate_matches(self, match_ids: Collection[int]) -> dict[int, MatchLocation]:
        """Return, by id, where those of the matches are that still run."""

    async def locate_users(self, user_ids: Collection[int]) -> dict[int, MatchLocation]:
        """Return, by user, where the matches are in which they have seats."""

    async def summaries(self, match_ids: Sequence[int]) -> list[MatchSummary]: ...

    async def owned_epochs(self) -> dict[int, int]:
        """Return the epoch of each running match that belongs to this backend, by id."""

    async def claim(self, also: Collection[int], limit: int) -> list[MatchData]:
        """Take over running matches whose backend is gone, and `also` these of our own."""


class BotMoves(Protocol):
    """The source of the moves of one match's bots."""

    any: bool
    """Whether the match has a bot to ask."""
    restarted: set[int]
    """The seats whose bots may have lost, through a restart of ours, what they remembered of this match."""

    async def actions(self, state: Any, step: int, seats: Sequence[int]) -> dict[int, Action | None]:
        """Return each seat's action, or None for a bot at fault. Raises ServiceDownError if the fault is ours."""

    def restart(self) -> Coroutine[Any, Any, None]:
        """Change to new processes at once, and return the work of releasing the old ones."""

    async def release(self) -> None:
        """End the bots' processes."""


class BotProvider(Protocol):
    """Provides the bots of live matches."""

    async def load(self, match: MatchData) -> None:
        """Put the bots into the seats of a match that was read from the store, which only names them."""

    def moves_for(self, match: MatchData) -> BotMoves: ...


class EndingListener(Protocol):
    """Is told of each match that ends on this backend, once its result is stored."""

    def match_ended(self, summary: MatchSummary) -> None: ...
