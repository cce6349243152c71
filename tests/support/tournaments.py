"""Calls to the tournaments API, and quick snake bots whose results are known."""

import time
from datetime import UTC, datetime, timedelta

from tests.support.groups import make_group, new_member
from tests.support.players import Player
from tests.support.server import wait_for

CRASHING = "def move(state):\n    raise ValueError('no idea')\n"


def lasting(steps):
    """Return a bot that survives so many steps, up to 6, and then runs into itself. The one that lasts longer wins.

    On some maps the easy house bot lasts only two steps, so use the medium one where it must win.
    """
    return f"""
STEPS = {{"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}}

def move(state):
    print("lasting {steps}")
    you = [tuple(cell) for cell in state["you"]]
    taken = {{tuple(cell) for cell in state["opponent"]}} | set(you)

    def room(cell, seen, depth):
        if cell in seen or state["walls"][cell[0]][cell[1]]:
            return 0
        nearby = [(cell[0] + down, cell[1] + right) for down, right in STEPS.values()]
        return 1 + (max(room(each, seen | {{cell}}, depth - 1) for each in nearby) if depth else 0)

    depth = max(0, {steps} - len(you))
    ways = {{name: (you[0][0] + down, you[0][1] + right) for name, (down, right) in STEPS.items()}}
    choose = max if len(you) <= {steps} else min
    return choose(ways, key=lambda name: room(ways[name], taken, depth))
"""


def in_seconds(seconds):
    return (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()


def try_making(staff, group, **settings):
    """Ask for a tournament in a group, or with None for one that is open to the site."""
    usual = {"title": "Cup", "game": "snake", "format": "round_robin", "games": 2, "deadline": in_seconds(3600)}
    return staff.call("POST", f"/groups/{group['id']}/tournaments" if group else "/tournaments", json=usual | settings)


class Contest:
    """A tournament, with the calls of its staff."""

    def __init__(self, staff, group, **settings):
        reply = try_making(staff, group, **settings)
        assert reply.status_code == 201, reply.text
        self.staff, self.group, self.id = staff, group, reply.json()["id"]
        self.path = f"/tournaments/{self.id}"

    @classmethod
    def in_new_group(cls, server, **settings):
        staff = Player(server)
        return cls(staff, make_group(staff), **settings)

    def get(self, path=""):
        return self.staff.get(self.path + path)

    def do(self, method, path="", **body):
        reply = self.staff.call(method, self.path + path, json=body)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def try_entering(self, player, source, **more):
        return player.call("PUT", f"{self.path}/entry", json={"bot_id": player.add_bot(source), **more})

    def enter(self, player, source, **more):
        reply = self.try_entering(player, source, **more)
        assert reply.is_success, reply.text
        return reply.json()

    def add_entrant(self, source):
        """Return a new member who has entered this bot."""
        player = new_member(self.staff.server, self.group) if self.group else Player(self.staff.server)
        player.entry_id = self.enter(player, source)["entry"]["entry_id"]
        return player

    def settled_entry(self, player):
        """Return a player's entry and replacement once their checks and their games against baselines are over."""

        def settled():
            state = player.get(f"{self.path}/entry")
            made = [each for each in state.values() if each]
            games = [result for each in made for result in each["practice"] + each["against_baselines"]]
            checked = all(each["check"]["status"] != "checking" for each in made)
            return checked and all(result["finished"] for result in games) and state

        return wait_for(settled)

    def pass_deadline(self):
        """Move the deadline to now. The API takes only a later one, and a near one could pass before it arrives."""
        self.staff.server.query("UPDATE tournaments SET deadline = ? WHERE id = ?", time.time_ns() // 1000, self.id)

    def finished(self):
        return wait_for(lambda: (found := self.get())["status"] == "finished" and found, 120)

    def play(self):
        self.do("POST", "/start")
        return self.finished()

    def pairings(self):
        return self.get("/pairings")["pairings"]

    def games(self, pairing_id):
        return self.get(f"/pairings/{pairing_id}")["games"]


def table(tournament):
    """Return the standings as tuples of name, rank, wins, draws and losses."""
    return [
        (row["user"] and row["user"]["username"], row["rank"], row["wins"], row["draws"], row["losses"])
        for row in tournament["standings"]
    ]
