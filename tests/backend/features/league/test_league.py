"""The bot league and duels, through the API."""

import json
import subprocess

import pytest

from backend.features.league.retention import GAMES_PER_ENTRY
from tests.support.players import ALWAYS_UP, Player, error_code
from tests.support.server import KOB, QUICK, Server, wait_for

CRASHING = "def move(state):\n    raise ValueError('my private note')\n"
SLEEPING = "import time\ndef move(state):\n    time.sleep(1)\n    return 'up'\n"
REPEATABLE = """
import random
plain_move = move
def move(state):
    random.seed(state["classic"])
    return plain_move(state)
"""


@pytest.fixture
def server(tmp_path):
    """With `easy` as its only house bot, since the strongest think for seconds a game."""
    with Server(tmp_path, **QUICK, KOB_LEAGUE_PAUSE_MS="0") as running:
        running.query("DELETE FROM league_entries WHERE house != 'easy'")
        yield running


def enter(owner, bot_id):
    return owner.call("PUT", f"/bots/{bot_id}/league").raise_for_status().json()["id"]


def once(owner, path, condition):
    return wait_for(lambda: condition(seen := owner.get(path)) and seen, seconds=150)


def test_bots_are_placed_by_strength_with_bounded_storage_and_no_ladder_points(server):
    owner, other = Player(server), Player(server)
    assert server.query("SELECT count(*) FROM matches") == [(0,)]
    good, bad = enter(owner, owner.add_bot(title="打13800138000")), enter(other, other.add_bot(ALWAYS_UP))
    for entry in (good, bad):
        once(owner, f"/league/entries/{entry}", lambda seen: seen["games"] > GAMES_PER_ENTRY + 10)

    table = other.get("/league")["items"]
    assert len(table) == 3
    mine, theirs = (next(each for each in table if each["id"] == entry) for entry in (good, bad))
    assert mine["rank"] < theirs["rank"]
    assert (mine["title"], mine["language"], mine["placing"], theirs["benched"]) == (
        "打***********",
        "python",
        False,
        None,
    )
    assert mine["uncertainty"] < 600

    games = owner.get(f"/league/entries/{good}/games")
    assert len(games) == GAMES_PER_ENTRY
    assert server.query("SELECT count(*) FROM matches")[0][0] <= 3 * GAMES_PER_ENTRY
    (log,) = owner.get(f"/matches/{games[0]['id']}/bot-logs")
    assert games[0]["players"][log["seat"]]["user"]["id"] == owner.id
    assert owner.get(f"/matches/{games[0]['id']}/replay")["record"]["players"][log["seat"]]["version"] == 1
    assert (owner.points(), owner.get("/matches")["items"]) == (1500, [])

    for player in (owner, other):
        (entry,) = player.get("/league/mine")
        assert player.call("DELETE", f"/bots/{entry['bot_id']}/league").status_code == 204
    server.stop()
    server.start()
    assert server.query("SELECT count(*) FROM matches")[0][0] <= GAMES_PER_ENTRY


def test_a_bot_that_always_crashes_is_benched_until_it_is_mended(server):
    owner = Player(server)
    bot_id = owner.add_bot(CRASHING)
    path = f"/league/entries/{enter(owner, bot_id)}"
    benched = once(owner, path, lambda seen: seen["benched"])
    assert (benched["benched"], benched["placing"]) == ("crash", False)
    assert "private" not in str([benched, owner.get(f"{path}/games")])

    draft = {"title": "mended", "language": "python", "source": owner.get("/languages/python/template")["source"]}
    owner.call("PUT", f"/bots/{bot_id}", json=draft)
    placed = once(owner, path, lambda seen: seen["version"] == 2 and not seen["placing"])
    assert (placed["benched"], placed["title"]) == (None, "mended")
    assert placed["rating"] > benched["rating"]


def test_only_the_owner_enters_a_bot_that_compiles_and_only_so_many(server):
    owner = Player(server)
    bot_ids = [owner.add_bot(CRASHING) for _ in range(6)]
    for method in ("PUT", "DELETE"):
        assert error_code(Player(server).call(method, f"/bots/{bot_ids[0]}/league"), 404) == "no_such_bot"
    broken = owner.call("POST", "/bots", json={"title": "t", "language": "python", "source": "("}).json()["id"]
    assert error_code(owner.call("PUT", f"/bots/{broken}/league"), 409) == "bot_broken"
    entries = [enter(owner, bot_id) for bot_id in bot_ids[:5]]
    assert enter(owner, bot_ids[0]) == entries[0]
    assert error_code(owner.call("PUT", f"/bots/{bot_ids[5]}/league"), 409) == "league_full"
    owner.call("DELETE", f"/bots/{bot_ids[0]}")
    assert error_code(owner.call("GET", f"/league/entries/{entries[0]}"), 404) == "not_in_league"


def duel(owner, bot_id, **settings):
    return owner.call(
        "POST", f"/bots/{bot_id}/duels", json={"opponent": owner.get("/league")["items"][0]["id"]} | settings
    )


def test_a_duel_plays_exactly_its_games_and_keeps_some_losses(server):
    owner = Player(server)
    bot_id = owner.add_bot(CRASHING)
    path = f"/duels/{duel(owner, bot_id, games=13).json()['id']}"
    done = once(owner, path, lambda seen: seen["status"] == "finished")
    assert (done["score"]["wins"], done["score"]["faults"], len(done["losses"])) == ([0, 13], [13, 0], 10)
    assert done["elo"]["high"] < 0
    assert "private" in owner.get(f"/matches/{done['losses'][0]['id']}/bot-logs")[0]["moves"][0]["detail"]
    assert owner.get(f"/bots/{bot_id}/duels") == [done]
    assert (done["opponent"]["house"], done["opponent"]["games"]) == ("easy", 0)
    assert error_code(Player(server).call("GET", path), 404) == "no_such_duel"

    path = f"/duels/{duel(owner, bot_id, games=1000, sprt=True).json()['id']}"
    early = once(owner, path, lambda seen: seen["status"] == "finished")
    assert early["verdict"] == "not_stronger"
    assert len(early["score"]["points"]) < 100


def test_a_duel_goes_on_after_a_restart_until_it_is_stopped(server):
    owner = Player(server)
    bot_id = owner.add_bot()
    path = f"/duels/{duel(owner, bot_id, games=1000).json()['id']}"
    assert error_code(duel(owner, bot_id), 409) == "duel_running"
    before = once(owner, path, lambda seen: seen["score"]["points"])["score"]["points"]
    server.stop()
    server.start()
    at_restart = owner.get(path)["score"]["points"]
    assert at_restart[: len(before)] == before
    once(owner, path, lambda seen: len(seen["score"]["points"]) > len(at_restart))
    assert owner.call("POST", f"{path}/stop").json()["status"] == "stopped"
    assert duel(owner, bot_id, games=1).status_code == 201
    assert "Traceback" not in server.log


def test_a_placed_bot_gets_its_rounds_while_new_versions_keep_coming(server):
    patient, busy = Player(server), Player(server)
    placed = enter(patient, patient.add_bot(ALWAYS_UP))
    once(patient, f"/league/entries/{placed}", lambda seen: not seen["placing"])
    for _ in range(3):
        enter(busy, busy.add_bot(ALWAYS_UP))

    def last_turn():
        # What each save does, and faster than any round can follow.
        server.query("UPDATE league_entries SET version_games = 0, played_at = 0 WHERE id > ?", placed)
        return server.query("SELECT played_at FROM league_entries WHERE id = ?", placed)

    for _ in range(2):
        before = last_turn()
        wait_for(lambda before=before: last_turn() > before, seconds=150)


def test_a_duel_scores_the_games_of_kob_duel_in_order_across_a_crash(server, tmp_path):
    owner = Player(server)
    source = owner.get("/languages/python/template")["source"] + REPEATABLE
    path = f"/duels/{duel(owner, owner.add_bot(source), games=301, seed=7).json()['id']}"
    once(owner, path, lambda seen: seen["score"]["points"])
    server.kill("backend")
    wait_for(server.healthy)
    server.kill("botrunner")
    done = once(owner, path, lambda seen: seen["status"] == "finished")
    (file := tmp_path / "bot.py").write_text(source)
    command = [*KOB, "duel", file, "house:easy", "--games", "301", "--seed", "7", "--json"]
    offline, score = json.loads(subprocess.run(command, capture_output=True, check=True).stdout), done["score"]
    # The interval of the Elo depends on which two games stand together.
    assert (score["wins"], score["draws"], done["elo"]) == (offline["wins"], offline["draws"], offline["elo"])
    assert all(score["wins"])
    assert server.query("SELECT count(*) FROM jobs") == [(0,)]


def test_one_accounts_sleepers_hold_up_no_other_duel_and_are_charged_for_their_own_time(server):
    sleeper, author = Player(server), Player(server)
    sleeping = sleeper.add_bot(SLEEPING)
    entry = enter(sleeper, sleeping)
    easy = next(each["id"] for each in author.get("/league")["items"] if each["house"])
    slow = duel(sleeper, sleeping, opponent=easy, games=1000).json()["id"]
    quick = author.add_bot(ALWAYS_UP)
    for opponent, games in (easy, 200), (entry, 1):
        path = f"/duels/{duel(author, quick, opponent=opponent, games=games).json()['id']}"
        once(author, path, lambda seen: seen["status"] == "finished")
    assert sleeper.call("POST", f"/duels/{slow}/stop").json()["status"] == "stopped"
    used = dict(server.query("SELECT owner, seconds FROM job_usage WHERE priority = 'duel'"))
    assert used[f"user:{sleeper.id}"] > 0.5
    assert server.query("SELECT count(*) FROM jobs WHERE kind = 'duel'") == [(0,)]


def test_house_bots_are_rated_by_strength_on_a_new_site(own_server):
    for game in "snake", "gomoku":
        table = Player(own_server).get("/league", game=game)["items"]
        assert [(row["rank"], row["house"], row["games"]) for row in table] == [
            (1, "champion", 0),
            (2, "hard", 0),
            (3, "medium", 0),
            (4, "easy", 0),
        ]
        assert table[0]["rating"] - table[0]["uncertainty"] > table[2]["rating"] + table[2]["uncertainty"]


def test_the_table_comes_in_pages_and_equals_share_a_rank(own_server):
    own_server.query("UPDATE league_entries SET mu = 25, sigma = 25 / 3.0, floor = 333")
    own_server.query("UPDATE league_entries SET mu = 30, floor = 533 WHERE house = 'medium'")
    visitor, rows, cursor = Player(own_server), [], {}
    for _ in range(4):
        page = visitor.get("/league", limit=1, **cursor)
        rows, cursor = rows + page["items"], {"cursor": page["next"]}
    assert [(row["rank"], row["house"]) for row in rows] == [(1, "medium"), (2, "champion"), (2, "easy"), (2, "hard")]
    assert page["next"] is None
