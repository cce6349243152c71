"""Everyone who follows one live match, and what each is sent."""

from collections.abc import Iterable
from typing import Any

from backend.live.interfaces import Subscriber
from backend.live.messages import BotMoved, BotState, EncodedMessage, Frame, MatchState, OpenTurn
from backend.live.models import MatchData
from games.interface import Action


class Subscribers:
    """The players and spectators of one match. It builds the messages that each may see."""

    def __init__(self, data: MatchData) -> None:
        self._data = data
        self.seats: dict[Subscriber, int | None] = {}
        """The seat of each subscriber, or None for a spectator."""
        self.silent: set[Subscriber] = set()
        """The subscribers whose pings have stopped, though their sockets are open."""
        self.pace_ms = 0
        """The least that a turn must last for the slowest client."""

    def add(self, subscriber: Subscriber) -> None:
        """Add a subscriber. A user who plays against their own bot acts in the seat that is played by hand."""
        if not self._can_show(subscriber):  # Its seat counts as empty, and it only learns of the end.
            self.seats[subscriber] = None
            return
        seats, user_id = self._data.seats, subscriber.user_id
        own = [number for number, seat in enumerate(seats) if user_id and seat.user_id == user_id and not seat.left]
        self.seats[subscriber] = min(own, key=lambda number: seats[number].bot is not None, default=None)
        self.pace_ms = max(self.pace_ms, subscriber.pace_ms)

    def remove(self, subscriber: Subscriber) -> None:
        self.seats.pop(subscriber, None)
        self.silent.discard(subscriber)
        if subscriber.pace_ms:
            self.pace_ms = max((each.pace_ms for each in self.seats if self._can_show(each)), default=0)

    def seats_without_socket(self) -> list[int]:
        """Return the seats whose people are not connected."""
        here = set(self.seats.values())
        return [number for number, seat in enumerate(self._data.seats) if not (seat.bot or seat.left or number in here)]

    def seats_without_working_socket(self, among: Iterable[int]) -> list[int]:
        """Return those of the seats whose people are not connected, or whose pings have stopped."""
        here = {seat for subscriber, seat in self.seats.items() if subscriber not in self.silent}
        seats = self._data.seats
        return [seat for seat in among if not (seats[seat].bot or seats[seat].left or seat in here)]

    def away_seats(self) -> list[int]:
        """Return the seats that are shown as disconnected."""
        return self.seats_without_working_socket(range(len(self._data.seats)))

    def any_player_relayed(self) -> bool:
        return any(subscriber.relayed and seat is not None for subscriber, seat in self.seats.items())

    def detach(self, subscribers: list[Subscriber], last_message: EncodedMessage | None) -> None:
        """Remove subscribers. Without a last message, they look for the match on another backend."""
        if last_message:
            for subscriber in subscribers:
                subscriber.post(last_message)
        for subscriber in subscribers:
            self.remove(subscriber)
            subscriber.detach(ended=last_message is not None)

    def send_frame(self, state: Any, turn: OpenTurn | None) -> None:
        frames: dict[int | None, EncodedMessage] = {}
        data, step = self._data, len(self._data.inputs)
        for subscriber, seat in self.seats.items():
            viewer = seat if data.game.hides else None
            if viewer not in frames:
                view = data.game.view(state, viewer)
                frame: Frame = {"type": "frame", "match": data.id, "step": step, "view": view, "turn": turn}
                frames[viewer] = EncodedMessage(frame)
            subscriber.post(frames[viewer])

    def send_bot_moves(self) -> None:
        """Send a test run's author the latest entries of the bots' logs, all of which are theirs."""
        for number, seat in enumerate(self._data.seats):
            if seat.log and seat.log[-1].step == len(self._data.inputs):
                moved = EncodedMessage(BotMoved(type="bot_move", match=self._data.id, seat=number, move=seat.log[-1]))
                for subscriber, own_seat in self.seats.items():
                    if own_seat is not None:
                        subscriber.post(moved)

    def send_bot_state(self, subscriber: Subscriber, state: Any, acting: Iterable[int]) -> None:
        """Send a subscriber its bot's input, if it has a remote seat among those that must act."""
        data, seat = self._data, self.seats[subscriber]
        if seat is not None and seat in acting and data.seats[seat].player.remote:
            given, step = data.game.bot_input(state, seat), len(data.inputs) + 1
            subscriber.post(EncodedMessage(BotState(type="bot_state", match=data.id, step=step, state=given)))

    def send_state(
        self, subscriber: Subscriber, state: Any, turn: OpenTurn | None, pending: list[Action | None], paused: bool
    ) -> None:
        data, seat = self._data, self.seats[subscriber]
        message: MatchState = {
            "type": "match",
            "match": data.id,
            "game": data.game.name,
            "origin": data.origin,
            "rated": data.rated,
            "unrated_reason": data.unrated_reason,
            "room": None if seat is None else data.room,
            "players": data.players,
            "away": self.away_seats(),
            "paused": paused,
            "seat": seat,
            "scene": data.game.scene(state),
            "step": len(data.inputs),
            "view": data.game.view(state, seat),
            "turn": turn,
            "pending": pending[seat] if seat is not None and turn else None,
        }
        subscriber.post(EncodedMessage(message, data.inputs))

    def _can_show(self, subscriber: Subscriber) -> bool:
        return subscriber.only_game in (None, self._data.game.name)
