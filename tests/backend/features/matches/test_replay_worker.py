"""The worker process that makes long replays."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest

from games.catalog import GAMES
from games.record import RecordedPlayer
from games.royale.ground import centre_of, is_solid, ring_of, tile_at
from games.royale.routes import find_route, follow
from games.simulation import play_out
from tests.support.players import error_code
from tests.support.processes import Process
from tests.support.server import KOB, free_port, is_running, wait_for


@pytest.fixture(scope="module")
def longest():
    """Ten people wait for the poison in the middle of the arena, and each sends an input on every other tick."""
    middle = []

    def act(world, seat, step):
        hero = world.heroes[seat]
        if not middle:
            middle.extend(tile for tile in range(2000) if ring_of(tile) == 19 and not is_solid(world.tiles, tile))
        if step % 2:
            return None
        here = tile_at(hero.x, hero.y)
        route = () if here in middle else find_route(world.tiles, here, middle)
        return {"move": list(follow(route, hero.x, hero.y, centre_of(here))[1:]), "n": step}

    return play_out(GAMES["royale"], 1, [RecordedPlayer(name="patient")] * 10, act, {"map": "meadow"})


def test_the_longest_match_opens_though_the_worker_is_killed_and_no_worker_outlives_the_backend(longest, tmp_path):
    settings = {"KOB_PORT": str(free_port()), "KOB_DATA_DIR": str(tmp_path)}
    for name in ("MATCHING", "BOTRUNNER", "SENSITIVEWORD"):
        settings |= {f"KOB_{name}_URL": f"http://127.0.0.1:{free_port()}", f"KOB_{name}_TOKEN": "x" * 16}
    url = f"http://127.0.0.1:{settings['KOB_PORT']}/api/v1"
    with (
        Process([*KOB, "service", "backend"], settings) as backend,
        httpx.Client(base_url=url, timeout=60, trust_env=False) as http,
        ThreadPoolExecutor(1) as pool,
    ):
        wait_for(lambda: answers(http))
        workers = psutil.Process(backend.popen.pid).children
        opening = pool.submit(http.post, "/replays", content=longest.model_dump_json())
        (first,) = wait_for(workers)
        wait_for(lambda: first.cpu_times().user > 0.2)
        first.kill()
        assert len(opening.result().raise_for_status().json()["frames"]) == len(longest.inputs) + 1 > 7600

        cut_short = longest.model_copy(update={"inputs": longest.inputs[:200]})
        assert error_code(http.post("/replays", content=cut_short.model_dump_json()), 422) == "bad_record"
        (second,) = workers()
        backend.popen.kill()
        wait_for(lambda: not is_running(second))


def answers(http):
    with suppress(httpx.TransportError):
        return http.get("/games").is_success
    return False
