"""Keeping test positions, and checking each version of a bot against them."""

import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from typer.testing import CliRunner

from backend.features.positions.schemas import MAX_POSITIONS
from kob.cli import app
from kob.site.client import open_site
from kob.site.config import SavedLogin
from kob.site.positions import report_positions
from tests.support.gomoku import ENGINE, add_gomoku_bot
from tests.support.players import ALWAYS_UP, PASSWORD, Player, error_code
from tests.support.server import QUICK, Server, free_port, wait_for
from tests.support.terminal import Terminal


def answering(answer):
    return f"def move(state):\n    return {answer}\n"


def after(stone, **changes):
    """Return the Gomoku position in which white answers this first stone."""
    setup = {"seed": 1, "seats": 2, "options": {}}
    return {"game": "gomoku", "rules": 1, "setup": setup, "inputs": [[stone, None]], "seat": 1} | changes


class Author:
    """A user with one Gomoku bot."""

    def __init__(self, server, source=None):
        self.player = Player(server)
        self.bot_id = add_gomoku_bot(self.player, source or answering("[1, 1]"))
        self.path = f"/bots/{self.bot_id}/positions"

    def keep(self, position, right_moves=([1, 1],), **more):
        return self.player.call("POST", self.path, json={"position": position, "right_moves": right_moves} | more)

    def save(self, source):
        draft = {"title": "bot", "language": "python", "source": source}
        self.player.call("PUT", f"/bots/{self.bot_id}", json=draft).raise_for_status()

    def items(self):
        return self.player.get(self.path)["items"]

    def checked(self):
        wait_for(lambda: all(each["check"] for each in self.items()))
        return self.items()

    def verdicts(self):
        return [(each["previous"] and each["previous"]["verdict"], each["check"]["verdict"]) for each in self.checked()]


def test_each_version_is_checked_and_compared_with_the_one_before(server):
    author = Author(server)
    kept = author.keep(after([7, 7]), [[1, 1], [3, 3], [1, 1]], played=[2, 2], note=" 角上\r\n 🙂 ").json()
    assert (kept["right_moves"], kept["note"], kept["view"]["stones"]) == ([[1, 1], [3, 3]], "角上 🙂", [[7, 7]])
    author.keep(after([7, 8]), [[2, 2]])
    assert author.verdicts() == [(None, "right"), (None, "wrong")]

    author.save(answering("'2, 2'"))
    assert author.verdicts() == [("right", "wrong"), ("wrong", "right")]
    assert author.items()[1]["check"].items() >= {"version": 2, "action": [2, 2], "answer": '"2, 2"'}.items()
    author.save("def move(:")
    assert author.player.get(author.path)["version"] == 2
    assert author.verdicts() == [("right", "wrong"), ("wrong", "right")]

    author.save(answering("'中' * 300 if state['stones'][0][1] == 7 else 1 / 0"))
    invalid, crash = (each["check"] for each in author.checked())
    assert (invalid["verdict"], invalid["fault"], invalid["answer"]) == ("fault", "invalid", '"' + "中" * 199)
    assert (crash["fault"], "ZeroDivisionError" in crash["detail"]) == ("crash", True)

    author.player.call("POST", f"/bots/{author.bot_id}/versions/1/restore").raise_for_status()
    assert author.verdicts() == [("fault", "right"), ("fault", "wrong")]


def test_a_snake_position_keeps_moves_that_are_numbers(server):
    player = Player(server)
    path = f"/bots/{player.add_bot(ALWAYS_UP)}/positions"
    for seat, right, played in ((0, 0, 3), (1, 2, 0)):
        position = after(None, game="snake", inputs=[], seat=seat)
        player.call("POST", path, json={"position": position, "right_moves": [right], "played": played})
    wait_for(lambda: all(each["check"] for each in player.get(path)["items"]))
    found = [(each["played"], each["check"]["action"], each["check"]["verdict"]) for each in player.get(path)["items"]]
    assert found == [(3, 0, "right"), (0, 0, "wrong")]


def test_an_answer_that_is_hard_to_store_is_a_fault_and_holds_up_no_other_position(server):
    answers = [
        "10**30",
        "'\\ud800'",
        "'\\0'",
        "float('nan')",
        "eval('[' * 150 + ']' * 150)",
        "int('\\ud800\\0')",
        "[1, 1]",
    ]
    choices = ", ".join(f"lambda: {each}" for each in answers)
    author = Author(server, answering(f"[{choices}][state['stones'][0][1]]()"))
    for column in range(len(answers)):
        author.keep(after([7, column]))
    assert [verdict for _, verdict in author.verdicts()] == ["fault"] * 6 + ["right"]


def test_a_gomocup_engine_is_given_the_whole_board(server):
    author = Author(server, ENGINE)
    author.keep(after([0, 0]), [[0, 1], [1, 0]])
    assert author.verdicts() == [(None, "right")]


def test_a_classic_program_is_given_the_moves_so_far(server):
    player = Player(server)
    bot_id = player.add_bot("print(1 if input().endswith('#(2)#11#1#(0)') else 0)")
    position = after(None, game="snake", inputs=[[0, 2]])
    assert player.call("POST", f"/bots/{bot_id}/try", json=position).json()["action"] == 1


def test_a_malformed_trial_is_told_which_of_its_own_fields_is_wrong(server):
    author = Author(server)
    for position, field in (
        ({"match": 1, "seat": 0, "step": 0}, "step"),
        ({"seat": 0, "step": 1}, "match"),
        (after([7, 7], setup={"seed": -1, "seats": 2}), "setup.seed"),
        (after([7, 7], inputs=None), "inputs"),
    ):
        reply = author.player.call("POST", f"/bots/{author.bot_id}/try", json=position)
        assert (reply.status_code, reply.json()["error"]["field"]) == (422, field)


def test_a_backup_holds_the_positions_and_their_checks(server, tmp_path, database_url):
    author = Author(server)
    author.keep(after([7, 7]), played=[2, 2], note="角上 🙂")
    (kept,) = author.checked()
    restored, file = Server(tmp_path, KOB_DATABASE_URL=database_url), tmp_path / "site.kob.gz"
    for command, site, url in (("backup", server, None), ("restore", restored, database_url)):
        done = CliRunner().invoke(
            app, [command, str(file), "--data-dir", str(site.data_dir)], env={"KOB_DATABASE_URL": url}
        )
        assert done.exit_code == 0, done.output
    texts = ", ".join(f"CAST({name} AS TEXT)" for name in ("position", "moves", "last_check"))
    ((note, version, *stored),) = restored.query(
        f"SELECT note, checked_version, {texts} FROM kept_positions WHERE id = ?", kept["id"]
    )
    assert (note, version) == ("角上 🙂", 1)
    assert list(map(json.loads, stored)) == [after([7, 7]), {"right_moves": [[1, 1]], "played": [2, 2]}, kept["check"]]


def test_every_position_is_a_first_call(server):
    author = Author(server, "calls = []\ndef move(state):\n    calls.append(1)\n    return [1, len(calls)]\n")
    for column in range(3):
        author.keep(after([7, column]))
    assert author.verdicts() == [(None, "right")] * 3


def test_the_rules_give_their_reasons_in_both_languages(server):
    author = Author(server)
    taken = author.keep(after([7, 7]), right_moves=[[7, 7]]).json()["error"]
    assert taken["message"] == "That is not a legal move in this position: row 7, column 7 is taken."
    assert taken["message_zh"] == "这不是该局面下的合法走法：[7, 7] 已经有棋子。"
    for changes in {"rules": 99}, {"inputs": [[[7, 15], None]]}:
        assert not re.search("[a-z]", author.keep(after([7, 7], **changes)).json()["error"]["message_zh"])


def test_what_the_rules_do_not_allow_is_refused(server):
    author, five = Author(server), [step for n in range(5) for step in ([[7, n], None], [None, [8, n]])]
    for changes, status, code in (
        ({"game": "chess"}, 409, "wrong_game"),
        ({"rules": 99}, 422, "bad_position"),
        ({"setup": {"seed": 1, "seats": 2, "options": {"opening": [None]}}}, 422, "bad_position"),
        ({"inputs": [[[7, 15], None]]}, 422, "bad_position"),
        ({"inputs": five}, 422, "bad_position"),
        ({"inputs": [[None, None]] * 301}, 422, "invalid"),
        ({"inputs": five[:-1]}, 404, "no_such_position"),
        ({"seat": 0}, 404, "no_such_position"),
    ):
        position = after([7, 7], **changes)
        assert error_code(author.keep(position), status) == code
        assert error_code(author.player.call("POST", f"/bots/{author.bot_id}/try", json=position), status) == code
    for fields, code in (
        ({"right_moves": []}, "invalid"),
        ({"right_moves": [[7, 7]]}, "illegal_move"),
        ({"right_moves": [None]}, "illegal_move"),
        ({"played": "resign"}, "illegal_move"),
        ({"played": [1, 1]}, "mistake_counted_right"),
        ({"note": "x" * 201}, "too_long"),
    ):
        assert error_code(author.keep(after([7, 7]), **fields), 422) == code
    assert author.items() == []
    trial = author.player.call("POST", f"/bots/{author.bot_id}/try", json=after([7, 7])).json()
    assert (trial["action"], trial["move"]["step"]) == ([1, 1], 2)


def test_a_board_is_kept_once_and_the_limit_holds_for_simultaneous_requests(server):
    author = Author(server)
    author.keep(after([0, 0]))
    same_board = after([0, 0], inputs=[], setup={"seed": 2, "seats": 2, "options": {"opening": [[0, 0]]}})
    assert error_code(author.keep(same_board), 409) == "position_already_kept"
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda n: author.keep(after([5 + n // 10, n % 10])), range(MAX_POSITIONS + 3)))
    assert [error_code(reply, 409) for reply in replies if reply.is_error] == ["too_many_positions"] * 4
    assert len(author.items()) == MAX_POSITIONS
    author.player.call("DELETE", f"/bots/{author.bot_id}").raise_for_status()
    assert server.query(f"SELECT id FROM kept_positions WHERE bot_id = {author.bot_id}") == []


def test_positions_are_the_owners_alone_and_are_exported_and_deleted_with_the_account(server):
    author, other = Author(server), Author(server)
    first, second = (author.keep(after([7, column])).json()["id"] for column in (7, 8))
    assert error_code(other.player.call("GET", author.path), 404) == "no_such_bot"
    theirs = other.player.call("POST", author.path, json={"position": after([7, 9]), "right_moves": [[1, 1]]})
    assert error_code(theirs, 404) == "no_such_bot"
    for path in (author.path, other.path):
        for method in ("PATCH", "DELETE"):
            reply = other.player.call(method, f"{path}/{first}", json={"note": "theirs"})
            assert error_code(reply, 404) == "no_such_kept_position"

    author.player.call("PATCH", f"{author.path}/{first}", json={"note": "mine"}).raise_for_status()
    author.player.call("DELETE", f"{author.path}/{second}").raise_for_status()

    def exported(player):
        archive = zipfile.ZipFile(io.BytesIO(player.call("GET", "/me/export").content))
        return [(each["position"], each["note"]) for each in json.loads(archive.read("account.json"))["positions"]]

    assert (exported(author.player), exported(other.player)) == ([(after([7, 7]), "mine")], [])
    author.player.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    assert server.query(f"SELECT id FROM kept_positions WHERE bot_id = {author.bot_id}") == []


@pytest.mark.slow
def test_a_superseded_version_is_dropped_and_a_check_outlasts_a_restart(tmp_path):
    port = free_port()

    def check_is_running():
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        return 'kob_queue_running{class="position"} 1' in metrics

    with Server(tmp_path, **QUICK, KOB_METRICS_PORT=str(port)) as server:
        author = Author(server)
        for column in range(2):
            author.keep(after([7, column]))
        author.checked()
        wait_for(lambda: not check_is_running())
        author.save("import time\n" + answering("time.sleep(60)"))
        wait_for(check_is_running)
        author.save(answering("[2, 2]"))
        assert [(each["previous"]["version"], each["check"]["version"]) for each in author.checked()] == [(1, 3)] * 2

        wait_for(lambda: not check_is_running())
        author.save("import time\n" + answering("time.sleep(1) or [1, 1]"))
        wait_for(check_is_running)
        server.stop()
        assert server.query("SELECT min(checked_version) FROM kept_positions") == [(3,)]
        server.start()
        assert author.verdicts() == [("wrong", "right")] * 2


def test_kob_push_reports_what_is_wrong_and_what_changed(server, tmp_path):
    author, file = Author(server), tmp_path / "bot.py"
    kob = Terminal(server, tmp_path, author.player)
    file.write_text(answering("[1, 1]"))
    assert "positions" not in kob("push", file, "--bot", author.bot_id)
    author.keep(after([7, 7]), note="corner")
    author.keep(after([7, 8]), [[2, 2]])
    author.keep(after([7, 9]))
    author.checked()
    file.write_text(answering("[2, 2] if state['stones'][0][1] < 9 else 1 / 0"))
    assert kob("push", file).splitlines()[-4:] == [
        "Test positions: 1 of 3 right.",
        "  Position 1 (corner): broke, played [2, 2], not [1, 1]",
        "  Position 2: now right",
        "  Position 3: broke, fault (crash) ZeroDivisionError: division by zero",
    ]


def test_a_push_stands_if_its_bot_is_deleted_during_the_check(server, capsys):
    author = Author(server)
    author.player.call("DELETE", f"/bots/{author.bot_id}").raise_for_status()
    with open_site(SavedLogin(url=server.url, user_id=author.player.id, token=author.player.token)) as site:
        report_positions(site, author.bot_id)
    assert "The test positions could not be read." in capsys.readouterr().err
