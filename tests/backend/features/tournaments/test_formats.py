"""Tournaments of each format, played to their end."""

import pytest

from tests.support.tournaments import Contest, in_seconds, lasting, table

pytestmark = pytest.mark.slow


def test_a_round_robin_starts_by_itself_and_plays_each_map_from_both_seats(site):
    cup = Contest.in_new_group(site, games=3, move_ms=700, baselines=[{"house": "easy"}])
    weak, strong, middle = (cup.add_entrant(lasting(steps)) for steps in (1, 5, 3))
    assert cup.do("PATCH", deadline=in_seconds(1))["estimate"]["games"] == 18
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
