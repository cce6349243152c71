"""One round: the load starts, the faults come, and the site is left to finish its work."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

import httpx

from benchmarks.chaos import authors
from benchmarks.chaos.faults import Fault, cause
from benchmarks.chaos.ledger import Ledger, work_due
from benchmarks.chaos.players import Player, keep_playing_royale
from benchmarks.chaos.site import PATIENCE_SECONDS, Site
from benchmarks.chaos.stored import Stored, read_when_quiet
from benchmarks.chaos.users import UnexpectedReplyError, User

_PEOPLE = {"snake": 8, "gomoku": 2}
_LIVE_BOT_STEPS, _ENTRANT_STEPS, _DUEL_BOT_STEPS = (9, 14), (3, 5, 7), 12


class Round:
    def __init__(self, site: Site, seed: int) -> None:
        self._site, self._seed = site, seed
        self.ledger = Ledger()
        self.users: dict[int, User] = {}
        self.caused: list[Fault] = []
        self._admin_token = ""
        self._stopping = asyncio.Event()
        self._load: list[asyncio.Task[None]] = []

    def run(self, faults: list[Fault]) -> None:
        """Cause the faults under load, and let the users finish what they have begun."""
        asyncio.run(self._run(faults))

    def read_stored(self) -> Stored:
        return read_when_quiet(self._site, self._admin_token)

    async def _run(self, faults: list[Fault]) -> None:
        async with httpx.AsyncClient(trust_env=False, timeout=60) as self._http:
            try:
                await self._start_load()
                await self._cause(faults)
                self._stopping.set()
                await self._wait_until(lambda: all(task.done() for task in self._load))
            finally:
                for task in self._load:
                    if task.cancel():
                        self.ledger.surprises.append(f"{task.get_name()} was left waiting")
                await asyncio.gather(*self._load, return_exceptions=True)
        for task in self._load:
            if not task.cancelled():
                task.result()

    async def _new_user(self, name: str) -> User:
        user = User(name, self._site.ports, self._http, self.ledger, self._seed)
        await user.register()
        self.users[user.id] = user
        return user

    async def _start_load(self) -> None:
        """Sign everyone up and set them to work. The organiser is an admin, and so may read every match."""
        people = {await self._new_user(f"{game}{n}"): game for game, count in _PEOPLE.items() for n in range(count)}
        owners = {await self._new_user(f"owner{steps}"): steps for steps in _LIVE_BOT_STEPS}
        entrants = {await self._new_user(f"entrant{steps}"): steps for steps in _ENTRANT_STEPS}
        hero, saver = await self._new_user("hero"), await self._new_user("saver")
        duellist, organiser = await self._new_user("duellist"), await self._new_user("organiser")
        self._site.query(f"UPDATE users SET role = 'admin' WHERE id = {organiser.id}")
        self._admin_token = organiser.token
        steps_by_user = owners | entrants | {duellist: _DUEL_BOT_STEPS}
        bots = {user: await authors.save_bot(user, steps) for user, steps in steps_by_user.items()}

        for user, game in (people | dict.fromkeys(owners, "snake")).items():
            self._start(user, Player(user, game, self._stopping, bots.get(user)).run())
        self._start(hero, keep_playing_royale(hero, self._stopping))
        self._start(saver, authors.keep_saving(saver, self._stopping))
        self._start(duellist, authors.keep_duelling(duellist, bots[duellist], self._stopping))
        entered = {user: bots[user] for user in entrants}
        self._start(organiser, authors.keep_holding_tournaments(organiser, entered, self._stopping))

    def _start(self, user: User, work: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            try:
                await work
            except UnexpectedReplyError as error:
                self.ledger.surprises.append(f"{user.name} gave up: {error}")

        self._load.append(asyncio.create_task(run(), name=user.name))

    async def _cause(self, faults: list[Fault]) -> None:
        """Faults overlap, but not on one process. They wait for the work, so a slow machine gets as much done."""
        busy: defaultdict[tuple[str, int], asyncio.Lock] = defaultdict(asyncio.Lock)

        async def cause_one(fault: Fault) -> None:
            await cause(self._site, fault)
            self.caused.append(fault)
            busy[fault.target, fault.server].release()

        async with asyncio.TaskGroup() as under_way:
            for number, fault in enumerate(faults, 1):
                await asyncio.sleep(fault.gap_seconds)
                if not await self._wait_until(partial(self._work_suffices, number)):
                    self.ledger.surprises.append(f"the work came to a stop before fault {number}")
                    break
                await busy[fault.target, fault.server].acquire()
                under_way.create_task(cause_one(fault))

    def _work_suffices(self, faults: int) -> bool:
        return self.ledger.work_done() >= work_due(faults)

    async def _wait_until(self, condition: Callable[[], bool]) -> bool:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (holds := condition()) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        return holds
