"""`kob play`, and the seats of remote bots."""

import json
import shlex
import sys
from contextlib import closing
from pathlib import Path

import pytest

from games.catalog import GAMES
from games.record import Record, replay
from kob.duel.bots import BotLoader
from kob.site.remote_bot import RemoteBot
from tests.support.players import Player, SocketClient, error_code
from tests.support.terminal import Terminal

pytestmark = pytest.mark.slow

# It prints each state, and takes the first free square.
SNAKE = """
import json
def move(state):
    print("STATE", json.dumps(state))
    taken = {tuple(cell) for cell in state["you"] + state["opponent"]}
    # Maps are random, so it looks ahead: a dead end would finish the match too early.
    return next(safe_moves(state["walls"], taken, *state["you"][0], 4), "up")
def safe_moves(walls, taken, r, c, steps):
    for name, cell in dict(up=(r - 1, c), right=(r, c + 1), down=(r + 1, c), left=(r, c - 1)).items():
        if cell not in taken and not int(walls[cell[0]][cell[1]]):
            if steps == 1 or any(safe_moves(walls, taken | {cell}, *cell, steps - 1)):
                yield name
"""
GOMOKU = "def move(state):\n    return next((r, c) for r in range(15) for c in range(15) if not state['board'][r][c])\n"


def written(folder, source):
    (folder / "bot.py").write_text(source)
    return folder / "bot.py"


def states_in(output):
    return [json.loads(line[6:]) for line in output.splitlines() if line.startswith("STATE ")]


def next_turn(client):
    """Return whether the match goes on, after waiting for a turn later than the last."""
    before = getattr(client, "turn", None)
    while client.receive()["type"] != "end":
        if client.turn and (not before or client.turn["step"] > before["step"]):
            return True
    return False


def test_it_plays_in_the_queue_with_an_uploaded_bot_s_states_beside_an_open_tab(server, tmp_path):
    kob, person = Terminal(server, tmp_path), Player(server)
    with kob.playing(written(tmp_path, SNAKE)) as playing, person.connect() as client:
        playing.says("Waiting in the snake queue.")
        assert kob.player.get("/me/activity") == {"match": None, "queued": "snake", "remote": True}
        with SocketClient(server) as tab:
            tab.send("hello", token=kob.player.token, client="tab", yields_to_remote=True)
            assert (tab.refusal(), tab.closed_with()) == ("replaced", 4409)
        client.join()
        while next_turn(client):
            client.act_sensibly() if client.turn["step"] < 3 else client.act_fatally()
        output = playing.ends()
    match, seat = client.match["match"], 1 - client.seat
    assert f"Watch it at {server.url}/watch/{match}" in output
    assert "Won on step 3" in output
    marks = [number == seat for number in (0, 1)]
    for players in client.match["players"], person.get(f"/matches/{match}")["players"]:
        assert [player["remote"] for player in players] == marks
    record = Record(**person.get(f"/matches/{match}/record"))
    assert [player.remote for player in record.players] == marks
    given = [GAMES["snake"].bot_input(state, seat) for state in replay(GAMES["snake"], record)[:-1]]
    assert states_in(output) == json.loads(json.dumps(given))


def test_two_bots_play_several_matches_in_a_room_and_give_their_seats_back(server, tmp_path):
    host, guest, bot = Terminal(server, tmp_path), Terminal(server, tmp_path), written(tmp_path, GOMOKU)
    code = host.player.call("POST", "/rooms", json={"game": "gomoku"}).json()["code"]
    assert "the room is for gomoku" in guest("play", bot, "--room", code, "--game", "snake", code=1)
    with host.playing("house:easy", "--room", code.lower(), "-n", 2) as first:
        with guest.playing(bot, "--room", f"{server.url}/rooms/{code}?from=chat", "-n", 2, "--no-sandbox") as second:
            first.says("Watch it at")
            assert [seat["remote"] for seat in host.player.get(f"/rooms/{code}")["seats"]] == [True, True]
            assert "Won 0, drawn 0, lost 2." in second.ends()
        assert "Won 2, drawn 0, lost 0." in first.ends()
    own, free = host.player.get(f"/rooms/{code}")["seats"]
    assert (own["user"]["id"], own["remote"], own["ready"], free) == (host.player.id, False, False, None)


@pytest.mark.parametrize(("answer", "said"), [("1 / 0", "ZeroDivisionError"), ("[15, 0]", "The bot has failed")])
def test_a_bot_that_fails_resigns_and_plays_no_more(server, tmp_path, answer, said):
    kob = Terminal(server, tmp_path)
    code = kob.player.call("POST", "/rooms", json={"game": "gomoku", "house": ["easy"]}).json()["code"]
    with kob.playing(written(tmp_path, f"def move(state):\n    return {answer}\n"), "--room", code, "-n", 5) as playing:
        output = playing.ends(1)
    assert said in output
    assert "Won 0, drawn 0, lost 1." in output
    (match,) = kob.player.get("/me/matches")["items"]
    assert match["result"]["causes"][match["your_seats"][0]] == "resigned"


def test_a_command_gets_its_parameters_and_a_person_s_time(server, tmp_path):
    kob = Terminal(server, tmp_path)
    code = kob.player.call("POST", "/rooms", json={"game": "gomoku", "house": ["easy"]}).json()["code"]
    (tmp_path / "engine.py").write_text(
        f"import json, sys, time\n{GOMOKU}"
        "for state in map(json.loads, sys.stdin):\n"
        "    if state['step'] in (3, 4):\n"
        "        time.sleep(state['params']['seconds'])\n"
        "    print(json.dumps(move(state)), flush=True)\n"
    )
    command = f"cmd:{shlex.join([sys.executable, str(tmp_path / 'engine.py')])}"
    with kob.playing(command, "seconds=4", "--room", code) as playing:
        assert "Lost on step" in playing.ends()
    file = kob("games", tmp_path / "games", "--losses").splitlines()[0]
    game = json.loads(Path(file).read_bytes())
    (seat,) = (log["seat"] for log in game["logs"])
    assert game["players"][seat]["remote"]
    assert game["result"]["causes"][seat] not in ("timeout", "resigned")


def test_it_leaves_a_person_s_match_alone_and_stops_when_taken_over_or_revoked(server, tmp_path):
    kob = Terminal(server, tmp_path)
    with kob.playing("house:easy", "--game", "gomoku") as playing:
        playing.says("Waiting in the gomoku queue.")
        with kob.player.connect() as tab:
            assert "has taken your seat" in playing.ends(1)
            tab.send("practice", game="gomoku", house="easy")
            match = tab.expect("match")["match"]
            assert f"You are in match {match}" in kob("play", "house:easy", "--game", "gomoku", code=1)
            tab.send("stop", match=match)
            assert tab.ending()["status"] == "stopped"
    with kob.playing("house:easy", "--game", "gomoku") as playing:
        playing.says("Waiting in the gomoku queue.")
        kob.player.call("DELETE", f"/me/tokens/{kob.token['id']}")
        assert "does not accept the token" in playing.ends(1)


def test_only_a_game_with_bots_has_remote_seats(server):
    host = Player(server)
    code = host.call("POST", "/rooms", json={"game": "royale"}).json()["code"]
    assert error_code(host.call("PUT", f"/rooms/{code}/seats/0", json={"remote": True}), 409) == "no_bots"


def test_a_match_goes_on_after_a_restart_and_no_step_is_asked_twice(own_server, tmp_path):
    kob, person = Terminal(own_server, tmp_path), Player(own_server)
    with kob.playing(written(tmp_path, SNAKE)) as playing:
        with person.connect() as client:
            client.join()
            next_turn(client)
            client.act_sensibly()
            playing.says('"step": 2')
            own_server.stop()
        own_server.start()
        with person.connect() as client:
            while next_turn(client):
                client.act_sensibly() if client.turn["step"] < 3 else client.act_fatally()
        output = playing.ends()
    assert "Connected again." in output
    assert "Won on step 3" in output
    assert [state["step"] for state in states_in(output)] == [1, 2, 3]
    assert [player["remote"] for player in client.match["players"]] == [client.seat == 1, client.seat == 0]


def test_a_bot_starts_afresh_if_a_crash_has_changed_the_course_of_its_match(tmp_path):
    counting = "moves = []\ndef move(state):\n    moves.append(1)\n    return len(moves)\n"
    with closing(BotLoader(GAMES["snake"])) as loader:
        bot = loader.load(str(written(tmp_path, counting)))
        with closing(RemoteBot(bot, GAMES["snake"], {})) as remote:
            asked = (1, "a"), (2, "b"), (3, "c"), (2, "b"), (3, "another")
            assert [remote.action(step, {"time_ms": 1000, "you": you}) for step, you in asked] == [1, 2, 3, 2, 1]
