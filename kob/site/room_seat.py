"""The seat that `kob play --room` holds."""

from contextlib import suppress
from typing import Any
from urllib.parse import quote

from kob.failure import fail
from kob.site.client import Site, SiteError, UnreachableError

_PASSING_REFUSALS = {"not_connected", "already_playing", "room_changed"}


class RoomSeat:
    """A remote bot's seat in a room."""

    def __init__(self, site: Site, code_or_link: str) -> None:
        typed = code_or_link.partition("?")[0].partition("#")[0].strip("/ ").rpartition("/")[2]
        if not any(map(str.isalnum, typed)):
            fail("Give --room a room's code or link.")
        room = site.get(f"/rooms/{quote(typed)}")
        self._site, self._path = site, f"/rooms/{room['code']}"
        self.game: str = room["game"]
        self.link = site.login.url + self._path
        self._taken = self._held_before = False

    def get_ready(self) -> None:
        """Sit down on the first call. Get ready whenever a match or a change to the room has undone that."""
        if not self._taken:
            self._take()
        seats = self._site.get(self._path)["seats"]
        if (number := self._own_number(seats)) is None or not seats[number]["remote"]:
            fail("The bot no longer has a seat in the room.")
        # The start of a match ends the Ready too, and the socket may not have told of that match yet.
        if not seats[number]["ready"] and not self._site.get("/me/activity")["match"]:
            try:
                self._site.call("PUT", f"{self._path}/ready", json={"ready": True})
            except SiteError as error:
                if error.code not in _PASSING_REFUSALS:
                    raise

    def leave(self) -> None:
        """Free the seat, or give it back to the user if they had it before the bot did."""
        with suppress(SiteError, UnreachableError):
            if not self._taken or (number := self._own_number(self._site.get(self._path)["seats"])) is None:
                return
            if self._held_before:
                self._site.request("PUT", f"{self._path}/seats/{number}", json={})
            else:
                self._site.request("DELETE", f"{self._path}/seats/{number}")

    def _take(self) -> None:
        """Take the user's own seat, or else a free one, or else a house bot's."""
        while not self._taken:
            seats = self._site.get(self._path)["seats"]
            own = self._own_number(seats)
            free = [number for number, seat in enumerate(seats) if not seat]
            house = [number for number, seat in enumerate(seats) if seat and seat["house"]]
            if not (choices := [*free, *house] if own is None else [own]):
                fail("The room is full.")
            try:
                self._site.call("PUT", f"{self._path}/seats/{choices[0]}", json={"remote": True})
                self._taken, self._held_before = True, own is not None
            except SiteError as error:
                if error.code != "seat_taken":
                    raise

    def _own_number(self, seats: list[Any]) -> int | None:
        """Return the user's seat, not counting those of their uploaded bots."""
        for number, seat in enumerate(seats):
            if seat and seat["user"] and seat["user"]["id"] == self._site.login.user_id and not seat["bot"]:
                return number
        return None
