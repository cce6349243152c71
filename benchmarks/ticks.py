"""What a tick of Arena Royale costs the server, and how much each player is sent.

On a real `kob serve`, rooms are filled with ten people, each on a socket, or with one person and nine house bots.
People walk at random and attack as often as they can, sending ten inputs a second. CPU is that of every process of
the server, over the first seconds of each match, while all or nearly all ten heroes stand.
"""

import asyncio
import random
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

import orjson
import typer

from benchmarks.load.client_socket import ClientSocket, Message, connect_player
from benchmarks.load.driver import InvalidRunError, run_driver
from benchmarks.load.servers import Servers
from benchmarks.load.users import User, call, register
from benchmarks.verdict import conclude
from games.royale.game import TICK_MS, Royale
from games.royale.geometry import TURN

_MAX_MS, _MAX_MS_WITH_BOTS, _MAX_KB = 2, 1.5, 30
_WITH_BOTS = "One person, nine house bots"
_WINDOW_SECONDS = 10
_TICKS_A_SECOND = 1000 // TICK_MS
_FRAME_HEADER_BYTES = 4


@dataclass
class _Player:
    """A simulated player, who answers frames with random inputs and records their sizes."""

    socket: ClientSocket
    rng: random.Random
    sizes: list[int] = field(default_factory=list)
    standing: list[int] = field(default_factory=list)

    def on_message(self, message: Message) -> None:
        if message["type"] != "frame":
            return
        self.sizes.append(len(orjson.dumps(message)) + _FRAME_HEADER_BYTES)
        self.standing.append(message["view"]["places"].count(0))
        if message["step"] % 2 and "you" in message["view"] and message["turn"]:
            action: Message = {"attack": self.rng.randrange(TURN), "cast": self.rng.randrange(TURN)}
            if self.rng.random() < 0.2:
                action["move"] = [self.rng.randint(-1, 1), self.rng.randint(-1, 1)]
            self.socket.send("act", match=message["match"], step=message["step"] + 2, action=action)


def main(rooms: Annotated[int, typer.Option(min=1, max=50, help="In play at once.")] = 4) -> None:
    rows = run_driver(partial(_measure_both, rooms), backends=1)
    print("| In each room | Heroes standing | CPU a tick | Sent to a player, on average | In the worst second |")
    print("|---|---|---|---|---|")
    for name, (standing, ms, mean_kb, worst_kb) in rows.items():
        print(f"| {name} | {standing:.1f} | {ms:.2f} ms | {mean_kb:.1f} KB/s | {worst_kb:.1f} KB/s |")
    holds = all(ms <= _MAX_MS and worst_kb <= _MAX_KB for _, ms, _, worst_kb in rows.values())
    conclude(
        f"at most {_MAX_MS} ms a tick, under {_MAX_MS_WITH_BOTS} with bots, and {_MAX_KB} KB a second to each player",
        holds and rows[_WITH_BOTS][1] < _MAX_MS_WITH_BOTS,
    )


async def _measure_both(rooms: int, servers: Servers) -> dict[str, tuple[float, ...]]:
    users = await register(11 * rooms, servers.ports)
    alone, full_rooms = [[user] for user in users[:rooms]], [users[rooms + 10 * n :][:10] for n in range(rooms)]
    return {
        _WITH_BOTS: await _measure(servers, alone),
        "Ten people": await _measure(servers, full_rooms),
    }


async def _measure(servers: Servers, groups: list[list[User]]) -> tuple[float, ...]:
    players = {
        user.name: _Player((await connect_player(user))[0], random.Random(user.name[-3:]))
        for group in groups
        for user in group
    }
    codes = [await _fill_room(group) for group in groups]
    for player in players.values():
        player.socket.on_message = player.on_message
    started = [
        await call("PUT", group[0], f"/rooms/{code}/ready", {"ready": True})
        for group, code in zip(groups, codes, strict=True)
    ]
    hosts = [players[group[0].name] for group in groups]
    before, ticks_before = servers.usage().cpu_seconds, sum(len(host.sizes) for host in hosts)
    await asyncio.sleep(_WINDOW_SECONDS)
    seconds, ticks = servers.usage().cpu_seconds - before, sum(len(host.sizes) for host in hosts) - ticks_before
    if ticks < 0.95 * len(hosts) * _WINDOW_SECONDS * _TICKS_A_SECOND:
        raise InvalidRunError("ticks were missed, or a match ended")
    for host, room in zip(hosts, started, strict=True):
        host.socket.send("stop", match=room["match"])  # Only a lone user may stop, so lone users are measured first.
    sizes = [player.sizes for player in players.values()]
    worst = max(sum(each[at : at + _TICKS_A_SECOND]) for each in sizes for at in range(len(each)))
    mean = sum(map(sum, sizes)) / sum(map(len, sizes)) * _TICKS_A_SECOND
    standing = [count for host in hosts for count in host.standing]
    return sum(standing) / len(standing), 1000 * seconds / ticks, mean / 1000, worst / 1000


async def _fill_room(group: list[User]) -> str:
    """Create a room in which everyone but the host is ready, and return its code."""
    heroes = [Royale.characters[seat % len(Royale.characters)] for seat in range(Royale.seats)]
    code: str = (await call("POST", group[0], "/rooms", {"game": "royale", "house": heroes[len(group) :]}))["code"]
    for seat, guest in enumerate(group[1:], 1):
        await call("PUT", guest, f"/rooms/{code}/seats/{seat}", {"character": heroes[seat]})
        await call("PUT", guest, f"/rooms/{code}/ready", {"ready": True})
    return code


if __name__ == "__main__":
    typer.run(main)
