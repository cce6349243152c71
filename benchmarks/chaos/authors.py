"""Users who save bots, start duels and hold tournaments, again and again until `stopping` is set."""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import count, cycle

from benchmarks.chaos.ledger import Entry, Json, Save
from benchmarks.chaos.users import User

_POLL_SECONDS = 0.5
_SAVES_PER_BOT = 50
"""Well within the number of versions that a bot keeps."""
_BOT = """\
WAYS = {{"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}}

def move(state):  # {note}
    row, column = state["you"][0]
    for way, (down, right) in WAYS.items():
        cell = [row + down, column + right]
        free = not state["walls"][cell[0]][cell[1]] and cell not in state["you"] + state["opponent"]
        if free == (state["step"] <= {steps}):
            return way
    return "up"
"""


async def save_bot(user: User, steps: int, bot_id: int | None = None, note: str = "") -> int:
    """Save a quick snake bot that never fails, and runs into something after so many steps. Return its id."""
    source = _BOT.format(steps=steps, note=note)
    method, path = ("PUT", f"/bots/{bot_id}") if bot_id else ("POST", "/bots")
    bot = await user.call(method, path, title=f"Lasts {steps}", language="python", source=source)
    user.ledger.saves.append(Save(bot["id"], bot["version"], source))
    if not bot["compiles"]:
        user.ledger.surprises.append(f"a correct bot did not compile: {bot['diagnostics']}")
    return int(bot["id"])


async def keep_saving(user: User, stopping: asyncio.Event) -> None:
    bot_id = None
    for number in count():
        bot_id = await save_bot(user, 10, bot_id if number % _SAVES_PER_BOT else None, note=f"Save {number}")
        if await user.rest(2, stopping):
            return


async def keep_duelling(user: User, bot_id: int, stopping: asyncio.Event) -> None:
    """Play the same duel each time, so that every one must have the same score."""
    opponent = next(entry for entry in (await user.call("GET", "/league"))["items"] if entry["house"] == "easy")
    path, duels = f"/bots/{bot_id}/duels", user.ledger.duels
    while True:
        if started := await user.call("POST", path, ["duel_running"], opponent=opponent["id"], games=6):
            duels[started["id"]] = started
        while True:
            listed = await user.call("GET", path)
            duels.update({duel["id"]: duel for duel in listed})
            if all(duel["status"] != "running" for duel in listed):
                break
            await asyncio.sleep(_POLL_SECONDS)
        if await user.rest(6, stopping):
            return


async def keep_holding_tournaments(organiser: User, bots: dict[User, int], stopping: asyncio.Event) -> None:
    """Hold tournaments of each format in turn among the entrants' `bots`."""
    group = await organiser.call("POST", "/groups", name="Algorithms")
    for entrant in bots:
        await entrant.call("POST", "/groups/join", code=group["join_code"])
    deadline = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    for format_name in cycle(["round_robin", "swiss", "knockout"]):
        settings: Json = {"title": "Cup", "game": "snake", "format": format_name, "games": 2, "deadline": deadline}
        made = await organiser.call("POST", f"/groups/{group['id']}/tournaments", **settings)
        path = f"/tournaments/{made['id']}"
        for entrant, bot_id in bots.items():
            state = await entrant.call("PUT", f"{path}/entry", bot_id=bot_id)
            newest = state["replacement"] or state["entry"]
            organiser.ledger.entries.append(Entry(made["id"], entrant.id, newest["entry_id"]))
        await organiser.call("POST", f"{path}/start", ["already_started"])
        while (tournament := await organiser.call("GET", path))["status"] != "finished":  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
        organiser.ledger.tournaments[made["id"]] = tournament
        if await organiser.rest(10, stopping):
            return
