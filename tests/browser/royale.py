"""Helpers for playing Arena Royale in a browser."""

from games.royale.geometry import sign
from games.royale.ground import COLUMNS, ROWS, TILE
from tests.support.players import Player

MIDDLE = COLUMNS * TILE // 2, ROWS * TILE // 2
KEYS = {(1, 0): "KeyD", (-1, 0): "KeyA", (0, 1): "KeyS", (0, -1): "KeyW"}


def start_match(server, visitors, house=(), character="dasher", idlers=()):
    """Start a match on the most open map, once every page shows the room. Idlers are users without a browser."""
    users = [*(Player(server) for _ in visitors), *idlers]
    settings = {"size": len(users) + len(house), "options": {"map": "meadow"}, "character": character, "house": house}
    code = users[0].call("POST", "/rooms", json={"game": "royale", **settings}).raise_for_status().json()["code"]
    for seat, user in enumerate(users[1:], 1):
        user.call("PUT", f"/rooms/{code}/seats/{seat}", json={"character": character}).raise_for_status()
    for visitor, user in zip(visitors, users, strict=False):
        visitor.log_in_as(user).page.goto(f"/rooms/{code}")
        visitor.wait_for("welcome")
    for user in users:
        user.call("PUT", f"/rooms/{code}/ready", json={"ready": True}).raise_for_status()
    for visitor in visitors:
        visitor.page.wait_for_selector("[data-at]")


def latest(visitor):
    return next(message for message in reversed(visitor.received) if "view" in message)


def seat_of(visitor):
    return visitor.wait_for("match")["seat"]


def position_of(visitor):
    """Return the last position that the server gave the visitor's hero, or None if it is out."""
    seat = seat_of(visitor)
    return next(((x, y) for hero, x, y, *_ in latest(visitor)["view"]["heroes"] if hero == seat), None)


def direction_to_middle(visitor):
    x, y = position_of(visitor) or MIDDLE
    return sign(MIDDLE[0] - x), sign(MIDDLE[1] - y)


def until(visitor, condition):
    """Wait for a condition. The limit is in the server's frames, since a busy machine slows those too."""
    for _ in range(600):
        if condition():
            return
        visitor.wait_for("frame", len(visitor.messages("frame")) + 1)
    raise AssertionError(f"waited in vain, until {latest(visitor)}")


def await_play(visitor, part):
    """Wait until the server has played an action that has this key, and return the action."""

    def played():
        heard = max(
            (frame["view"].get("you", {}).get("heard", [0])[0] for frame in visitor.messages("frame")), default=0
        )
        return next((action for _, action in visitor.actions() if part in action and action["n"] <= heard), None)

    until(visitor, played)
    return played()


def walk_a_little(visitor, way):
    """Walk for ten frames, and wait until the server has stopped the hero again."""

    def moves(move):
        return latest(visitor)["view"]["you"]["move"] == list(move)

    visitor.page.keyboard.down(KEYS[way])
    until(visitor, lambda: moves(way))
    visitor.wait_for("frame", len(visitor.messages("frame")) + 10)
    visitor.page.keyboard.up(KEYS[way])
    until(visitor, lambda: moves((0, 0)))


class Keys:
    """Steers a hero with the keyboard."""

    def __init__(self, visitor):
        self._keyboard, self._down = visitor.page.keyboard, set()

    def steer(self, dx, dy):
        wanted = {KEYS[way] for way in ((dx, 0), (0, dy)) if any(way)}
        for key in self._down - wanted:
            self._keyboard.up(key)
        for key in wanted - self._down:
            self._keyboard.down(key)
        self._down = wanted


class Fingers:
    """Steers and aims by touch."""

    def __init__(self, visitor):
        self._screen, self._down = visitor.context.new_cdp_session(visitor.page), {}

    def steer(self, dx, dy):
        """Drag the movement stick with finger 0."""
        if 0 not in self._down:
            self.put(0, 90, 450)
        self.put(0, 90 + 30 * dx, 450 + 30 * dy)

    def put(self, finger, x, y):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": x, "y": y}
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(self._down.values())})

    def lift(self, finger):
        self._screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [self._down.pop(finger)]})
