"""Who sees a tournament, its matches, its logs and its code."""

import io
import json
from zipfile import ZipFile

import pytest

from tests.support.admin import admin
from tests.support.groups import make_group
from tests.support.players import Player, SpectatorClient, error_code
from tests.support.tournaments import Contest, lasting, try_making

pytestmark = pytest.mark.slow


def ways_to(match_id, player):
    """Return the names of the ways by which a user can read a match."""
    position = {"match": match_id, "seat": 0, "step": 1}
    export = ZipFile(io.BytesIO(player.call("GET", "/me/export").content))
    exported = [json.loads(line)["match"]["id"] for line in export.read("matches.jsonl").splitlines()]
    logged = [json.loads(line)["match_id"] for line in export.read("bot-logs.jsonl").splitlines()]
    parts = ("", "/replay", "/record", "/chat", "/stands")
    ways = {part or "summary": player.call("GET", f"/matches/{match_id}{part}").is_success for part in parts} | {
        "logs": player.get(f"/matches/{match_id}/bot-logs"),
        "trial": player.call("POST", f"/bots/{player.add_bot()}/try", json=position).is_success,
        "rematch": player.call("POST", f"/matches/{match_id}/rematch").is_success,
        "own list": match_id in [each["id"] for each in player.get("/me/matches")["items"]],
        "public list": match_id in [each["id"] for each in player.get("/matches", user_id=player.id)["items"]],
        "export": match_id in exported,
        "exported logs": match_id in logged,
    }
    assert player.call("GET", f"/matches/{match_id}/tournament").is_success == ways["summary"]
    return {name for name, is_open in ways.items() if is_open}


def test_a_groups_match_is_for_its_members_and_goes_with_it(site):
    staff, outsider = Player(site), Player(site)
    admin(site, "role", outsider.name, "teacher")
    cup = Contest(staff, make_group(staff), games=1, baselines=[{"bot_id": staff.add_bot(lasting(3))}])
    student, rival = cup.add_entrant(lasting(1)), cup.add_entrant(lasting(2))
    cup.settled_entry(student)
    cup.play()
    match_id = cup.games(cup.pairings()[0]["id"])[0]["match_id"]
    reading = {"summary", "/replay", "/record", "trial", "logs"}
    assert ways_to(match_id, student) == reading | {"own list", "export", "exported logs"}
    assert ways_to(match_id, outsider) == set()
    assert student.get(f"/matches/{match_id}/tournament")["id"] == cup.id
    assert outsider.call("GET", f"/matches/{match_id}/tournament").status_code == 404
    for path in (cup.path, f"{cup.path}/pairings", f"/matches/{match_id}", f"/matches/{match_id}/replay"):
        assert site.http.get(f"/api/v1{path}").status_code == outsider.call("GET", path).status_code == 404
    assert cup.id not in [each["id"] for each in outsider.get("/tournaments")]
    with SpectatorClient(site) as spectator:
        spectator.send("watch", match=match_id)
        assert spectator.until("error")["error"]["code"] == "match_over"

    student.call("DELETE", "/me/storage/logs").raise_for_status()
    assert [len(each.get(f"/matches/{match_id}/bot-logs")) for each in (student, staff)] == [1, 2]
    entry, baseline = student.get(f"{cup.path}/entry")["entry"], cup.get()["baselines"][0]["id"]
    for result in entry["practice"] + entry["against_baselines"]:
        graded = student.get(f"{cup.path}/pairings/{result['pairing_id']}")["games"][0]["match_id"]
        assert "lasting 3" not in student.call("GET", f"/matches/{graded}/bot-logs").text
        assert "lasting 3" in staff.call("GET", f"/matches/{graded}/bot-logs").text
        assert rival.call("GET", f"/matches/{graded}").status_code == 404
    for entry_id, statuses in ((student.entry_id, [200, 403, 200, 404]), (baseline, [403, 403, 200, 404])):
        code = f"{cup.path}/entries/{entry_id}/code"
        assert [each.call("GET", code).status_code for each in (student, rival, staff, outsider)] == statuses

    student.call("DELETE", f"/groups/{cup.group['id']}/members/{student.id}").raise_for_status()
    assert ways_to(match_id, student) == set()
    staff.call("DELETE", f"/groups/{cup.group['id']}").raise_for_status()
    assert site.query(f"SELECT count(*) FROM seats WHERE user_id IN ({student.id}, {rival.id})") == [(0,)]


def test_one_that_is_open_to_the_site_is_made_by_a_teacher_and_seen_by_visitors(site):
    teacher, other = Player(site), Player(site)
    assert error_code(try_making(teacher, None), 403) == "not_allowed"
    for each in (teacher, other):
        admin(site, "role", each.name, "teacher")
    cup = Contest(teacher, None, games=1)
    winner, _ = cup.add_entrant(lasting(2)), cup.add_entrant(lasting(1))
    assert error_code(other.call("POST", f"{cup.path}/start"), 403) == "not_tournament_staff"
    cup.play()
    match = f"/api/v1/matches/{cup.games(cup.pairings()[0]['id'])[0]['match_id']}"
    assert site.http.get(f"/api/v1{cup.path}").json()["standings"][0]["user"]["id"] == winner.id
    assert cup.id in [each["id"] for each in site.http.get("/api/v1/tournaments").json()]
    assert site.http.get(f"{match}/replay").is_success
    cup.do("DELETE")
    assert site.query(f"SELECT count(*) FROM seats WHERE user_id = {winner.id}") == [(0,)]
