"""Everyone who follows one live match, and what each is sent."""

from typing import Any

from backend.play.audience import Listener
from backend.play.protocol import Envelope, MatchState, OpenTurn
from backend.play.store import MatchRow
from games.interface import Action


class Onlookers:
    def __init__(self, row: MatchRow) -> None:
        self._row = row
        self.seats: dict[Listener, int | None] = {}
        """None for a spectator."""
        self.pace_ms = 0
        """That of the slowest client."""

    def add(self, listener: Listener) -> None:
        """Someone who plays their own bot holds both seats, and acts in the one that is played by hand."""
        if not self._can_show(listener):  # Its user stays away, and it is here only to learn of the end.
            self.seats[listener] = None
            return
        seats, user_id = self._row.seats, listener.user_id
        own = [number for number, seat in enumerate(seats) if user_id and seat.user_id == user_id and not seat.left]
        self.seats[listener] = min(own, key=lambda number: seats[number].bot is not None, default=None)
        self.pace_ms = max(self.pace_ms, listener.pace_ms)

    def remove(self, listener: Listener) -> None:
        self.seats.pop(listener, None)
        if listener.pace_ms:
            self.pace_ms = max((each.pace_ms for each in self.seats if self._can_show(each)), default=0)

    def away(self) -> list[int]:
        """The seats whose people are not connected."""
        here = set(self.seats.values())
        return [number for number, seat in enumerate(self._row.seats) if not (seat.bot or seat.left or number in here)]

    def any_player_relayed(self) -> bool:
        return any(listener.relayed and seat is not None for listener, seat in self.seats.items())

    def dismiss(self, listeners: list[Listener], last_word: Envelope | None) -> None:
        """With no last word they go to look for the match on another backend."""
        if last_word:
            for listener in listeners:
                listener.post(last_word)
        for listener in listeners:
            self.remove(listener)
            listener.dismissed(ended=last_word is not None)

    def send_frame(self, state: Any, turn: OpenTurn | None) -> None:
        frames: dict[int | None, Envelope] = {}
        row, step = self._row, len(self._row.inputs)
        for listener, seat in self.seats.items():
            viewer = seat if row.game.hides else None
            if viewer not in frames:
                view = row.game.view(state, viewer)
                frames[viewer] = Envelope({"type": "frame", "match": row.id, "step": step, "view": view, "turn": turn})
            listener.post(frames[viewer])

    def send_bot_moves(self) -> None:
        """In a test run the author sees the log as it grows. Every seat with a log is theirs."""
        for number, seat in enumerate(self._row.seats):
            if seat.log and seat.log[-1].step == len(self._row.inputs):
                moved = Envelope({"type": "bot_move", "match": self._row.id, "seat": number, "move": seat.log[-1]})
                for listener, own_seat in self.seats.items():
                    if own_seat is not None:
                        listener.post(moved)

    def send_whole(
        self, listener: Listener, state: Any, turn: OpenTurn | None, pending: list[Action | None], paused: bool
    ) -> None:
        row, seat = self._row, self.seats[listener]
        whole: MatchState = {
            "type": "match",
            "match": row.id,
            "game": row.game.name,
            "origin": row.origin,
            "rated": row.rated,
            "unrated_reason": row.unrated_reason,
            "room": None if seat is None else row.room,
            "players": row.players,
            "away": self.away(),
            "paused": paused,
            "seat": seat,
            "scene": row.game.scene(state),
            "step": len(row.inputs),
            "view": row.game.view(state, seat),
            "turn": turn,
            "pending": pending[seat] if seat is not None and turn else None,
        }
        listener.post(Envelope(whole, row.inputs))

    def _can_show(self, listener: Listener) -> bool:
        return listener.only_game in (None, self._row.game.name)
