"""The limits on the queue, and what happens when an account or a bot changes while it waits."""

import pytest

from tests.support.history import copy_match
from tests.support.players import ALWAYS_UP, PASSWORD, Player, finish, pair, play_match, play_steps
from tests.support.server import QUICK, Server

pytestmark = pytest.mark.slow
HOUR = 3600 * 10**6


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else ""
    with Server(tmp_path_factory.mktemp("queue"), **QUICK, KOB_DATABASE_URL=url) as running:
        yield running
        assert "Traceback" not in running.log


def test_a_pairs_eleventh_match_in_a_day_is_unrated_from_its_start_and_after_a_restart(server):
    a, b = Player(server), Player(server)
    first = play_match(a, b)
    copy_match(server, first["id"], 8)
    assert not play_match(a, b, steps=2)["listed"]
    assert play_match(b, a)["rated"]
    before = [player.get("/ladder/me") for player in (a, b)]

    with a.connect() as one, b.connect() as other:
        pair(one, other)
        for client in one, other:
            assert (client.match["step"], client.match["rated"], client.match["unrated_reason"]) == (
                0,
                False,
                "pair_limit",
            )
        server.stop()
    # The first match is now over a day old, but what was decided stands.
    server.query(f"UPDATE seats SET listed_at = listed_at - {24 * HOUR} WHERE match_id = {first['id']}")
    server.start()
    with a.connect() as one, b.connect() as other:
        for client in one, other:
            while not client.expect("match")["turn"]:
                pass
            assert client.match["unrated_reason"] == "pair_limit"
        play_steps([one, other], 4)
        ending = finish(one, other)
    assert (ending["rated"], ending["unrated_reason"], ending["listed"]) == (False, "pair_limit", True)
    assert [player.get("/ladder/me") for player in (a, b)] == before
    assert play_match(a, b)["rated"]
    assert play_match(a, Player(server))["rated"]


def test_the_wait_for_dodging_grows_and_wears_off_and_spares_the_opponent(server):
    dodger, opponent = Player(server), Player(server)

    def dodge_after(hours):
        server.query(f"UPDATE ratings SET dodged_at = dodged_at - {int(hours * HOUR)} WHERE user_id = {dodger.id}")
        play_match(opponent, dodger, steps=2)
        assert opponent.get("/queue/wait") == {"seconds": 0}
        return dodger.get("/queue/wait")["seconds"]

    assert dodge_after(0) == 0
    assert 0 < dodge_after(0) <= 30
    assert 30 < dodge_after(0.01) <= 60
    with dodger.connect() as client:
        client.send("join_queue")
        assert client.refusal() == "queue_wait"
        assert server.query(f"SELECT count(*) FROM tickets WHERE user_id = {dodger.id}") == [(0,)]
        client.send("practice", house="easy")
        client.send("stop", match=client.expect("match")["match"])
        client.ending()
    assert dodge_after(3) == 0


def test_a_bot_deleted_while_it_waits_does_not_play_and_one_saved_plays_as_saved(server):
    owner, other = Player(server), Player(server)
    deleted, saved = owner.add_bot(ALWAYS_UP), owner.add_bot(ALWAYS_UP)
    with owner.connect() as client, other.connect() as opponent:
        client.join(deleted)
        owner.call("DELETE", f"/bots/{deleted}")
        opponent.join()
        assert client.refusal() == "queued_bot_deleted"
        client.expect("unqueued")
        opponent.send("leave_queue")
        opponent.expect("unqueued")

        client.join(saved)
        draft = {"title": "打13800138000", "language": "python", "source": "def move(state):\n    return 'left'\n"}
        for source in draft["source"], "(":
            owner.call("PUT", f"/bots/{saved}", json=draft | {"source": source})
        opponent.join()
        match = opponent.expect("match")
        assert match["players"][1 - opponent.seat]["bot"] == {"id": saved, "title": "打***********", "version": 2}
        opponent.act_sensibly()
        assert opponent.expect("frame")["view"]["headings"][1 - opponent.seat] == 3


@pytest.mark.parametrize("why", ["banned", "not_logged_in"])
def test_an_account_banned_or_deleted_while_it_waits_does_not_play(server, why):
    gone, other = Player(server), Player(server)
    with gone.connect() as client, other.connect() as opponent:
        client.join()
        if why == "banned":  # As it is in the second before the backend reads the event that closes the socket.
            server.query(f"UPDATE users SET banned = true WHERE id = {gone.id}")
        else:
            gone.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
        opponent.join()
        assert client.refusal() == why
        opponent.send("leave_queue")
        opponent.expect("unqueued")


def test_a_backend_that_has_just_lost_its_lease_takes_players_into_its_queue(server):
    with Player(server).connect() as one, Player(server).connect() as other:
        server.query("DELETE FROM nodes")
        pair(one, other)
        play_steps([one, other], 2)
        assert finish(one, other)["status"] == "finished"
