"""Tournaments of each format, played to their end."""

import pytest

from tests.support.admin import admin
from tests.support.groups import new_member
from tests.support.players import PASSWORD, error_code
from tests.support.server import QUICK, Server, paused, wait_for
from tests.support.tournaments import CRASHING, Contest, in_seconds, lasting, table
from tests.support.waiting import DOZING

pytestmark = pytest.mark.slow


def test_a_round_robin_starts_by_itself_and_plays_each_map_from_both_seats(site):
    cup = Contest.in_new_group(site, games=3, move_ms=700, baselines=[{"house": "easy"}])
    weak, strong, middle = (cup.add_entrant(lasting(steps)) for steps in (1, 5, 3))
    assert cup.do("PATCH", deadline=in_seconds(600))["estimate"]["games"] == 18
    cup.pass_deadline()
    ended = cup.finished()
    assert table(ended) == [(strong.name, 1, 6, 0, 0), (middle.name, 2, 3, 0, 3), (weak.name, 3, 0, 0, 6)]
    assert ended["progress"] == {"games_played": 18, "games_total": 18, "round": 3, "rounds": 3, "seconds_left": 0}

    games = cup.games(cup.pairings()[0]["id"])
    seeds = [weak.get(f"/matches/{game['match_id']}/record")["setup"]["seed"] for game in games]
    assert [game["first_seat"] for game in games] == [0, 1, 0]
    assert seeds[0] == seeds[1] != seeds[2]
    logs = cup.staff.get(f"/matches/{games[0]['match_id']}/bot-logs")
    assert [(log["moves"][1]["input"]["time_ms"], log["moves"][1]["limit_ms"]) for log in logs] == [(700, 700)] * 2
    (against_easy,) = weak.get(f"{cup.path}/entry")["entry"]["against_baselines"]
    assert (against_easy["losses"], against_easy["finished"]) == (3, True)


def test_gomoku_bots_play_too(server):
    cup = Contest.in_new_group(server, game="gomoku")
    source = cup.staff.get("/languages/python/template", game="gomoku")["source"]
    winner, loser = (new_member(server, cup.group) for _ in range(2))
    for player, code in ((winner, source), (loser, CRASHING)):
        bot = player.call(
            "POST", "/bots", json={"title": "Five", "game": "gomoku", "language": "python", "source": code}
        )
        player.call("PUT", f"{cup.path}/entry", json={"bot_id": bot.json()["id"]}).raise_for_status()
    assert error_code(cup.try_entering(loser, CRASHING), 409) == "wrong_game"
    assert table(cup.play()) == [(winner.name, 1, 2, 0, 0), (loser.name, 2, 0, 0, 2)]


def test_swiss_has_no_rematch_and_a_disqualification_can_be_undone(site):
    cup = Contest.in_new_group(site, format="swiss", games=1, rounds=3)
    players = [cup.add_entrant(lasting(steps)) for steps in (5, 4, 3, 2, 1)]
    before = cup.play()
    pairings = cup.pairings()
    assert len({frozenset((each["first"], each["second"])) for each in pairings}) == len(pairings) == 9
    assert [each["round"] for each in pairings if each["decided_by"] == "bye"] == [1, 2, 3]
    # Avoiding a rematch can keep the two leaders apart, and then both end on 3.
    assert before["standings"][0]["points"] == 3
    assert {row["user"]["id"]: row["points"] for row in before["standings"]}[players[0].id] == 3
    assert before["tie_breaks"][0] == "buchholz"

    ruling = f"/entries/{players[0].entry_id}"
    assert error_code(cup.staff.call("POST", f"{cup.path}{ruling}/disqualify", json={"reason": " "}), 422)
    cup.do("POST", f"{ruling}/disqualify", reason="Copied 抄袭")
    assert table(cup.get())[-1] == (players[0].name, None, 0, 0, 0)
    assert players[0].get(f"{cup.path}/entry")["entry"]["disqualified_for"] == "Copied 抄袭"
    assert "Copied" not in players[1].call("GET", cup.path).text
    cup.do("POST", f"{ruling}/reinstate", reason="A mistake")
    assert cup.get()["standings"] == before["standings"]
    logged = [(each["action"], each["reason"], each["user"]["id"]) for each in cup.get("/actions")["items"][:2]]
    assert logged == [("reinstate", "A mistake", players[0].id), ("disqualify", "Copied 抄袭", players[0].id)]


def test_a_knockout_takes_the_best_of_an_earlier_stage_and_hides_its_results(site):
    league = Contest.in_new_group(site, games=1)
    players = [league.add_entrant(lasting(steps)) for steps in (5, 4, 3, 2, 1)]
    settings = {"format": "knockout", "seeded_from": league.id, "top": 4, "results_hidden": True}
    final = Contest(league.staff, league.group, deadline=in_seconds(-1), **settings)
    assert error_code(final.try_entering(players[4], CRASHING), 409) == "takes_no_entries"
    assert error_code(final.staff.call("POST", f"{final.path}/start"), 409) == "earlier_stage_unfinished"
    assert error_code(league.staff.call("DELETE", league.path), 409) == "has_later_stage"
    league.play()
    ended, best = final.finished(), players[0]
    assert [(row["user"]["id"], row["seed"], row["rank"]) for row in ended["standings"]] == [
        (player.id, place, place) for place, player in enumerate(players[:4], 1)
    ]
    assert len({best.get(f"{each.path}/entry")["entry"]["sha256"] for each in (league, final)}) == 1
    bracket = final.pairings()
    assert [(each["round"], each["third_place"]) for each in bracket] == [(1, False), (1, False), (2, False), (2, True)]

    match_id = final.games(bracket[2]["id"])[0]["match_id"]

    def seen():
        return (
            bool(best.get(final.path)["standings"]),
            bool(best.get(f"{final.path}/pairings")["pairings"]),
            best.call("GET", f"{final.path}/pairings/{bracket[2]['id']}").is_success,
            best.call("GET", f"/matches/{match_id}").is_success,
            bool(best.get(f"/matches/{match_id}/bot-logs")),
            match_id in [each["id"] for each in best.get("/me/matches")["items"]],
        )

    assert not any(seen())
    assert len(best.get(f"{final.path}/pairings")["entrants"]) == 4
    league.do("PATCH", results_hidden=True)
    assert best.get(f"{final.path}/pairings")["entrants"] == []
    final.do("PATCH", results_hidden=False)
    assert all(seen())

    # A replay that ends as before leaves the later round alone, and the stage outlives the one before it.
    league.do("DELETE")
    final.do("POST", f"/pairings/{bracket[0]['id']}/replay", reason="The power failed")
    assert final.finished()["standings"] == ended["standings"]
    assert final.games(bracket[2]["id"])[0]["match_id"] == match_id
    assert final.do("POST", "/reopen", reason="Once more")["seeded_from"] is None
    assert table(final.finished()) == table(ended)


def test_a_tied_knockout_pairing_plays_on_and_then_goes_by_seed(site):
    cup = Contest.in_new_group(site, format="knockout", games=1)
    cup.add_entrant(CRASHING), cup.add_entrant(CRASHING)
    assert [(row["seed"], row["rank"], row["faults"]) for row in cup.play()["standings"]] == [(1, 1, 8), (2, 2, 8)]
    (final,) = cup.pairings()
    assert (final["decided_by"], final["points"], final["games"]) == ("seed", [4, 4], 8)


def test_reinstating_in_a_knockout_plays_the_rounds_that_rested_on_the_walkover(site):
    cup = Contest.in_new_group(site, format="knockout", games=1)
    best, second, *_ = [cup.add_entrant(lasting(steps)) for steps in (4, 3, 2, 1)]
    cup.do("POST", f"/entries/{best.entry_id}/disqualify", reason="Suspected")
    assert error_code(cup.try_entering(best, CRASHING), 409) == "disqualified"
    assert table(cup.play())[0][0] == second.name
    cup.do("POST", f"/entries/{best.entry_id}/reinstate", reason="Cleared")
    assert table(cup.finished())[0] == (best.name, 1, 2, 0, 0)
    assert [each["decided_by"] for each in cup.pairings()] == ["games"] * 4


@pytest.mark.parametrize("entrants", [0, 1])
@pytest.mark.parametrize("kind", ["round_robin", "swiss", "knockout"])
def test_a_tournament_with_nobody_to_pair_ends_at_once(server, kind, entrants):
    cup = Contest.in_new_group(server, format=kind)
    players = [cup.add_entrant(CRASHING) for _ in range(entrants)]
    assert table(cup.play()) == [(player.name, 1, 0, 0, 0) for player in players]
    assert cup.pairings() == []


@pytest.mark.parametrize("waiting", ["time.sleep(2.1)", "while time.process_time() - began < 2.1: pass"])
def test_no_game_waits_behind_those_of_a_slow_bot(site, waiting):
    cup = Contest.in_new_group(site, games=1000, move_ms=3000)
    slow = f"import time\ndef move(state):\n    began = time.process_time()\n    {waiting}\n    raise ValueError\n"
    laggard = cup.add_entrant(slow)
    cup.add_entrant(CRASHING), cup.add_entrant(CRASHING)
    cup.settled_entry(laggard)
    cup.do("POST", "/start")

    def owners():
        return site.query(
            "SELECT DISTINCT p.first_id = ? OR p.second_id = ?, j.owner FROM jobs j"
            " JOIN tournament_pairings p ON p.id = j.subject"
            " WHERE j.kind = 'pairing' AND p.tournament_id = ? AND j.node IS NOT NULL",
            *(laggard.entry_id, laggard.entry_id, cup.id),
        )

    organiser = f"organiser:{cup.staff.id}"
    apart = organiser + (":sleepers" if "sleep" in waiting else ":slow")
    wait_for(lambda: sorted(owners()) == [(False, organiser), (True, apart)])
    cup.do("DELETE")


def test_accounts_that_go_during_play_are_out_and_later_ones_change_nothing(site):
    cup = Contest.in_new_group(site, games=40)
    winner, loser, banned, deleted = (cup.add_entrant(lasting(steps)) for steps in (2, 1, 3, 4))
    cup.settled_entry(deleted)
    with paused(site.service("botrunner")):
        cup.do("POST", "/start")
        admin(site, "ban", banned.name)
        deleted.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    ended = table(cup.finished())
    assert ended[:2] == [(winner.name, 1, 40, 0, 0), (loser.name, 2, 0, 0, 40)]
    assert {row[:2] for row in ended[2:]} == {(banned.name, None), (None, None)}

    winner.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
    assert table(cup.get())[:2] == [(None, 1, 40, 0, 0), ended[1]]
    assert error_code(cup.staff.call("GET", f"{cup.path}/entries/{winner.entry_id}/code"), 404) == "no_such_entry"
    kept = site.query(f"SELECT title, logs_kept FROM tournament_entries WHERE id = {winner.entry_id}")
    assert kept == [(None, 10)]


def test_killing_the_backend_and_the_runner_changes_no_result(tmp_path, database_url):
    with Server(tmp_path, **QUICK, **({"KOB_DATABASE_URL": database_url} if database_url else {})) as server:
        cup = Contest.in_new_group(server, games=20)
        players = [cup.add_entrant(lasting(steps) + DOZING.replace("1.5", "0.1")) for steps in (3, 2, 1)]
        cup.do("POST", "/start")
        for service, games in (("botrunner", 2), ("backend", 8)):
            wait_for(lambda games=games: cup.get()["progress"]["games_played"] >= games)
            assert cup.get()["status"] == "running"
            server.kill(service)
            wait_for(server.healthy)
        assert table(cup.finished()) == [(each.name, n + 1, 40 - 20 * n, 0, 20 * n) for n, each in enumerate(players)]
        assert server.query("SELECT count(*) FROM matches WHERE origin = 'tournament'") == [(60 + len(players),)]
