"""A tournament's similarity report on a real server."""

import inspect
from random import Random

import pytest

from backend.features.bots.contents import CHUNK_BYTES
from benchmarks.copied_bots.bots import independent_bots
from benchmarks.copied_bots.disguises import comment, rename
from games.snake.house import medium
from similarity.sources import MAX_SOURCE_BYTES
from tests.support.groups import new_member, set_details
from tests.support.players import Player, error_code
from tests.support.projects import add_project
from tests.support.server import QUICK, Server
from tests.support.tournaments import Contest

BOTS = independent_bots()
ORIGINAL = BOTS["python-flood_stack"]
COPY = comment(rename(ORIGINAL, Random(1)), Random(1)).text


def pairs_of(contest):
    report = contest.get("/similarity")
    names = {bot["key"]: bot["username"] or bot["house"] for bot in report["bots"]}
    return {(names[pair["a"]], names[pair["b"]]) for pair in report["pairs"]}


@pytest.mark.slow
def test_staff_see_pairs_with_real_names_and_both_sources(database_url, tmp_path):
    with Server(tmp_path, **QUICK, **({"KOB_DATABASE_URL": database_url} if database_url else {})) as server:
        contest = Contest.in_new_group(server)
        assert pairs_of(contest) == set()
        author, copier = contest.add_entrant(ORIGINAL.text), new_member(server, contest.group)
        contest.add_entrant(BOTS["python-wall_hugger"].text)
        table = b"# weights\n" * (CHUNK_BYTES // 5)
        files = {"mine.py": COPY.encode(), "table.py": table, "empty.py": b"", "data.bin": b"\0"}
        bot_id = add_project(copier, files, "from mine import move\n")
        copier.call("PUT", f"{contest.path}/entry", json={"bot_id": bot_id}).raise_for_status()
        set_details(contest.staff, contest.group, copier, real_name="张三", student_id="007")

        report = contest.get("/similarity")
        [pair], bots = report["pairs"], {bot["key"]: bot for bot in report["bots"]}
        assert (bots[pair["a"]]["username"], bots[pair["a"]]["partly_read"], pair["score"]) == (author.name, False, 1)
        assert [bots[pair["b"]][key] for key in ("real_name", "student_id", "partly_read")] == ["张三", "007", True]

        view = contest.staff.get(f"{contest.path}/similarity/pair", a=pair["a"], b=pair["b"])
        assert [file["path"] for file in view["b"]] == ["bot.py", "mine.py", "table.py"]
        assert "\n".join(excerpt["text"] for excerpt in view["b"][1]["excerpts"]) == COPY.rstrip()
        assert {passage["b"]["path"] for passage in view["passages"]} == {"mine.py"}


def test_the_report_follows_the_entries_and_the_starter(server):
    contest = Contest.in_new_group(server)
    author, copier = contest.add_entrant(ORIGINAL.text), contest.add_entrant(COPY)
    assert pairs_of(contest) == {(author.name, copier.name)}
    contest.do("PATCH", starter_bot_id=contest.staff.add_bot(ORIGINAL.text))
    assert pairs_of(contest) == set()

    copied = inspect.getsource(medium).partition("def move")
    prelude = "Json = Cell = int\nneighbour = lambda at, to: (at[0] + (-1, 0, 1, 0)[to], at[1] + (0, 1, 0, -1)[to])\n"
    contest.enter(copier, prelude + "".join(copied[1:]))
    entry_id = contest.settled_entry(copier)["entry"]["entry_id"]
    assert pairs_of(contest) == {(copier.name, "medium")}
    view = contest.staff.get(f"{contest.path}/similarity/pair", a=entry_id, b="house:snake/medium")
    assert view["b"][0]["path"] == "medium.py"


def test_only_staff_read_it_and_only_their_own_tournaments_entries(server):
    contest, other = Contest.in_new_group(server), Contest.in_new_group(server)
    student = contest.add_entrant(ORIGINAL.text)
    pair = f"/similarity/pair?a={student.entry_id}&b=house:snake/easy"
    for path in (contest.path + "/similarity", contest.path + pair):
        assert server.http.get(f"/api/v1{path}").status_code == 401
        callers = Player(server), other.staff, student, contest.staff
        assert [caller.call("GET", path).status_code for caller in callers] == [404, 404, 403, 200]
    assert error_code(other.staff.call("GET", other.path + pair), 404) == "not_compared"


def test_what_is_compared_of_a_file_is_in_its_first_chunk():
    assert MAX_SOURCE_BYTES < CHUNK_BYTES
