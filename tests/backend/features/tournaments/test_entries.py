"""Entering a tournament, and what its organiser can set."""

import io
from zipfile import ZipFile

import pytest

from backend.features.tournaments import limits
from tests.support.groups import make_group, new_member, set_details
from tests.support.players import Player, error_code
from tests.support.projects import FILES, SOURCE, add_project
from tests.support.server import paused
from tests.support.tournaments import CRASHING, Contest, in_seconds, lasting, table, try_making

pytestmark = pytest.mark.slow


def test_a_replacement_counts_only_once_it_passes_its_check_or_is_forced(site):
    cup = Contest.in_new_group(site, baselines=[{"house": "medium"}])
    student = cup.add_entrant(CRASHING)
    check = cup.settled_entry(student)["entry"]["check"]
    assert (check["status"], check["fault"]) == ("failed", "crash")
    assert "ValueError: no idea" in check["detail"]

    cup.enter(student, lasting(2))
    good = cup.settled_entry(student)["entry"]
    assert (good["check"]["status"], good["practice"][0]["losses"]) == ("passed", limits.PRACTICE_GAMES)
    assert cup.enter(student, CRASHING)["entry"] == good
    state = cup.settled_entry(student)
    assert (state["entry"], state["replacement"]["check"]["status"]) == (good, "failed")

    forced = cup.enter(student, CRASHING, force=True)
    assert (forced["entry"]["entry_id"] > good["entry_id"], forced["replacement"]) == (True, None)
    student.call("DELETE", f"{cup.path}/entry").raise_for_status()
    assert student.get(f"{cup.path}/entry") == {"entry": None, "replacement": None}
    assert cup.get()["entrants"] == 0


def test_a_replacement_that_is_queued_at_the_deadline_plays_on_maps_that_practice_did_not_show(site):
    cup = Contest.in_new_group(site, baselines=[{"house": "easy"}])
    student, rival = cup.add_entrant(lasting(1)), cup.add_entrant(lasting(2))
    cup.settled_entry(student)
    practice = cup.settled_entry(rival)["entry"]["practice"][0]["pairing_id"]
    better, broken = student.add_bot(lasting(3)), student.add_bot(CRASHING)
    with paused(site.service("botrunner")):
        for bot_id in (better, broken):
            student.call("PUT", f"{cup.path}/entry", json={"bot_id": bot_id}).raise_for_status()
            student.call("DELETE", f"/bots/{bot_id}").raise_for_status()
        assert cup.do("POST", "/start")["status"] == "open"
    assert table(cup.finished())[0] == (student.name, 1, 2, 0, 0)
    entry = student.get(f"{cup.path}/entry")["entry"]
    assert (entry["bot_id"], entry["late_seconds"]) == (better, 0)
    assert error_code(cup.try_entering(student, CRASHING), 409) == "deadline_passed"

    def maps(pairing_id):
        return {rival.get(f"/matches/{game['match_id']}/record")["setup"]["seed"] for game in cup.games(pairing_id)}

    assert not maps(practice) & maps(cup.pairings()[0]["id"])


def test_play_waits_for_an_extension_and_one_after_the_start_is_graded_but_not_ranked(site):
    cup = Contest.in_new_group(site, baselines=[{"house": "medium"}])
    punctual, slow, ill = cup.add_entrant(lasting(1)), new_member(site, cup.group), new_member(site, cup.group)
    set_details(cup.staff, cup.group, ill, real_name="张三", student_id="007")
    cup.do("PUT", f"/extensions/{slow.id}", deadline=in_seconds(7200))
    cup.pass_deadline()
    assert not punctual.get(cup.path)["can_enter"]
    assert cup.enter(slow, lasting(2))["entry"]["late_seconds"] > 0
    before = table(cup.play())
    assert [row[0] for row in before] == [slow.name, punctual.name]

    cup.do("PUT", f"/extensions/{ill.id}", deadline=in_seconds(3600), reason="Ill")
    cup.enter(ill, lasting(3))
    cup.settled_entry(ill)
    listed = cup.get("/participants")[0]
    assert (listed["student_id"], listed["entry"]["ranked"]) == ("007", False)
    assert listed["entry"]["against_baselines"][0]["losses"] == 2
    assert table(cup.get()) == before
    assert "张三" not in slow.call("GET", cup.path).text + slow.call("GET", f"{cup.path}/pairings").text

    assert cup.do("POST", "/reopen", reason="To rank everyone")["standings"] == []
    assert [row[0] for row in table(cup.play())] == [ill.name, slow.name, punctual.name]
    assert len(ill.get(f"{cup.path}/entry")["entry"]["against_baselines"]) == 1


def test_the_starter_is_frozen_and_can_be_downloaded_or_copied(site):
    staff = Player(site)
    group, bot_id = make_group(staff), add_project(staff)
    cup, student = Contest(staff, group, starter_bot_id=bot_id), new_member(site, group)
    staff.call("DELETE", f"/bots/{bot_id}").raise_for_status()
    archive = ZipFile(io.BytesIO(student.call("GET", f"{cup.path}/starter.zip").content))
    assert {name: archive.read(name) for name in archive.namelist()} == FILES | {"bot.py": SOURCE.encode()}

    copy = student.call("POST", f"{cup.path}/starter/copy").raise_for_status().json()
    student.call("PUT", f"{cup.path}/entry", json={"bot_id": copy["id"]}).raise_for_status()
    entry = cup.settled_entry(student)["entry"]
    assert entry["check"]["status"] == "passed"
    file = cup.get(f"/entries/{entry['entry_id']}/code")["files"][0]
    files = f"{cup.path}/entries/{entry['entry_id']}/files"
    assert staff.call("GET", f"{files}/{file['sha256']}").content == FILES[file["path"]]
    assert error_code(staff.call("GET", f"{files}/{'0' * 64}"), 404) == "no_such_file"
    assert cup.do("PATCH", starter_bot_id=None)["starter"] is None


def test_settings_change_until_the_start_and_must_fit_the_entries(site):
    cup = Contest.in_new_group(site, languages=[" JavaScript "], baselines=[{"house": "easy"}])
    student = new_member(site, cup.group)
    assert error_code(cup.try_entering(student, lasting(1)), 409) == "language_not_allowed"
    kept = cup.do("PATCH", languages=None)["baselines"][0]
    cup.enter(student, lasting(1))
    assert error_code(cup.staff.call("PATCH", cup.path, json={"languages": ["java"]}), 409) == "language_in_use"

    own = cup.staff.add_bot(lasting(2), title="Reference")
    changed = cup.do("PATCH", baselines=[{"id": kept["id"]}, {"bot_id": own}], title=" 期末\n作业 ")
    assert (changed["title"], changed["baselines"][0], changed["baselines"][1]["title"]) == (
        "期末 作业",
        kept,
        "Reference",
    )
    assert len(cup.settled_entry(student)["entry"]["practice"]) == 2
    cup.play()
    assert error_code(cup.staff.call("PATCH", cup.path, json={"games": 4}), 409) == "already_started"
    assert cup.do("PATCH", games=2, description="Well played")["description"] == "Well played"


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"title": " \u200b"}, "empty_tournament_title"),
        ({"description": "a\0b"}, "bad_text"),
        ({"game": "flyer"}, "no_bots"),
        ({"games": 0}, "invalid"),
        ({"deadline": "2020-01-01T00:00:00"}, "invalid"),
        ({"deadline": "9999-12-31T23:59:59-12:00"}, "deadline_far"),
        ({"languages": []}, "no_languages"),
        ({"languages": ["cobol"]}, "unknown_language"),
        ({"baselines": [{"house": "nobody"}]}, "no_such_house_bot"),
        ({"baselines": [{"house": "easy"}, {"house": "easy"}]}, "bad_baseline"),
        ({"baselines": [{"id": 1}]}, "bad_baseline"),
        ({"baselines": [{"bot_id": 2**31 - 1}]}, "no_such_bot"),
        ({"format": "knockout", "top": 4}, "bad_earlier_stage"),
    ],
)
def test_bad_settings_are_refused_and_leave_nothing(server, organiser, settings, code):
    group = make_group(organiser)
    assert try_making(organiser, group, **settings).json()["error"]["code"] == code
    assert organiser.get(f"/groups/{group['id']}/tournaments") == []
    organiser.call("DELETE", f"/groups/{group['id']}").raise_for_status()


@pytest.fixture(scope="module")
def organiser(server):
    return Player(server)


def test_the_estimate_counts_the_time_of_house_bots(organiser):
    def estimate(**query):
        settings = {"game": "snake", "format": "swiss", "games": 10, "entrants": 100, "baselines": 1}
        return organiser.get("/tournament-estimate", **settings, **query)

    easy, champion = (estimate(house=name) for name in ("easy", "champion"))
    assert champion["quick_seconds"] > 3 * easy["quick_seconds"]
    assert champion["slow_seconds"] == easy["slow_seconds"]
    hurried = estimate(house="champion", move_ms=10)
    assert hurried["slow_seconds"] > max(hurried["quick_seconds"], estimate(house="easy", move_ms=10)["slow_seconds"])


def test_the_limits_on_tournaments_and_entrants(server):
    cup = Contest.in_new_group(
        server, games=1000, baselines=[{"house": name} for name in ("easy", "medium", "champion")]
    )
    assert cup.get()["estimate"]["max_entrants"] == 7  # 21 + 21 pairings; 8 would have 28 + 24.
    cup.do("PATCH", baselines=[])
    for _ in range(10):
        cup.add_entrant(CRASHING)
    assert error_code(cup.try_entering(cup.staff, CRASHING), 409) == "too_many_entrants"
    more_games = cup.staff.call("PATCH", cup.path, json={"baselines": [{"house": "easy"}]})
    assert error_code(more_games, 409) == "too_many_entrants"
    for _ in range(limits.MAX_PER_USER - 1):
        Contest(cup.staff, cup.group)
    assert error_code(try_making(cup.staff, cup.group), 409) == "too_many_tournaments"
    cup.staff.call("DELETE", f"/groups/{cup.group['id']}").raise_for_status()
