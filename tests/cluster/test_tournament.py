"""A tournament that two backends play together."""

from copy import copy

from tests.support.tournaments import Contest, in_seconds, lasting, table

SETTINGS = {"KOB_RATE_LIMITS": "off", "KOB_BOTRUNNER_SERIES_GIVE_WAY": "off"}


def test_two_backends_start_a_tournament_once_and_count_each_game_once(cluster):
    cup = Contest.in_new_group(cluster.a, format="swiss", rounds=3, games=4)
    players = [cup.add_entrant(lasting(steps)) for steps in (4, 3, 2, 1)]
    on_b = copy(cup.staff)
    on_b.server = cluster.b
    on_b.call("PATCH", cup.path, json={"deadline": in_seconds(600)}).raise_for_status()
    cup.pass_deadline()
    expected = [(each.name, n + 1, 12 - 4 * n, 0, 4 * n) for n, each in enumerate(players)]
    assert table(cup.finished()) == table(on_b.get(cup.path)) == expected
    for player in players:
        cup.settled_entry(player)
    assert cluster.a.query("SELECT count(*) FROM matches") == [(24 + len(players),)]

    cup.do("POST", f"/entries/{players[0].entry_id}/disqualify", reason="Copied")
    assert table(on_b.get(cup.path))[-1][:2] == (players[0].name, None)
