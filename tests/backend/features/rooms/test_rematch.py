"""How an offer of a rematch ends."""

import pytest

from tests.support.admin import admin
from tests.support.players import PASSWORD, Player, SpectatorClient, error_code, pair, play_match
from tests.support.rooms import open_room, sit
from tests.support.server import wait_for


def after_a_match(server):
    sender, receiver = Player(server), Player(server)
    return sender, receiver, f"/matches/{play_match(sender, receiver, steps=2)['id']}/rematch"


def offers(player, path):
    """Return, by user, whether they offer a rematch, or else how the last offer ended."""
    seats = player.get(path)["room"]["seats"]
    return {seat["user"]["id"]: seat["holdup"] or seat["ready"] for seat in seats if seat}


def test_an_offer_is_withdrawn_declined_and_ended_by_another_match(server):
    sender, receiver, path = after_a_match(server)
    assert receiver.get(path) == {"room": None, "possible": True}
    for method, action in ("GET", ""), ("DELETE", ""), ("POST", "/decline"):
        assert error_code(Player(server).call(method, path + action), 409) == "not_playing"
    with sender.connect() as client, receiver.connect(), SpectatorClient(server) as events:
        code = sender.call("POST", path).json()["code"]
        events.send("follow", channels=[f"room:{code}"])
        events.until("changed")
        sender.call("POST", f"{path}/decline").raise_for_status()
        receiver.call("DELETE", path).raise_for_status()
        assert offers(receiver, path) == {sender.id: True, receiver.id: False}

        sender.call("DELETE", path).raise_for_status()
        events.until("changed")
        assert offers(receiver, path) == {sender.id: "withdrawn", receiver.id: False}
        assert receiver.call("POST", path).json()["match"] is None
        assert offers(sender, path) == {sender.id: False, receiver.id: True}
        sender.call("POST", f"{path}/decline").raise_for_status()
        assert offers(receiver, path) == {sender.id: "declined", receiver.id: False}
        notices = receiver.get(path.replace("rematch", "chat"))["notices"]
        assert [each["kind"] for each in notices] == ["rematch", "withdrawn", "rematch", "declined"]

        sender.call("POST", path).raise_for_status()
        with Player(server).connect() as rival:
            pair(client, rival)
            wait_for(lambda: offers(receiver, path)[sender.id] in ("queued", "playing"))


@pytest.mark.slow
def test_an_offer_outlasts_a_reconnection_but_not_its_senders_absence(server):
    (steady, _, kept), (leaver, first, left), (logged_out, second, ended) = (after_a_match(server) for _ in range(3))
    author, _, for_bot = after_a_match(server)
    code = author.call("POST", for_bot).json()["code"]
    seat = next(n for n, each in enumerate(author.get(f"/rooms/{code}")["seats"]) if each["user"]["id"] == author.id)
    sit(author, code, seat, bot_id=author.add_bot()).raise_for_status()
    author.call("POST", for_bot).raise_for_status()
    with steady.connect():
        steady.call("POST", kept).raise_for_status()
    with steady.connect(), logged_out.connect():
        with leaver.connect():
            leaver.call("POST", left).raise_for_status()
        logged_out.call("POST", ended).raise_for_status()
        logged_out.call("POST", "/auth/logout").raise_for_status()
        wait_for(lambda: offers(first, left)[leaver.id] == offers(second, ended)[logged_out.id] == "disconnected")
        assert offers(steady, kept)[steady.id] is offers(author, for_bot)[author.id] is True


@pytest.mark.parametrize("banned", [False, True], ids=["deleted", "banned"])
def test_no_offer_goes_to_or_from_an_account_that_is_gone(server, banned):
    gone, early, late, asked = (Player(server) for _ in range(4))
    to_gone, too_late, from_gone = (
        f"/matches/{play_match(gone, each, steps=2)['id']}/rematch" for each in (early, late, asked)
    )
    with early.connect():
        early.call("POST", to_gone).raise_for_status()
        gone.call("POST", from_gone).raise_for_status()
        if banned:
            admin(server, "ban", gone.name)
        else:
            gone.call("POST", "/me/delete", json={"password": PASSWORD}).raise_for_status()
        for player, path in (early, to_gone), (late, too_late), (asked, from_gone):
            assert error_code(player.call("POST", path), 409) == "player_gone"
            assert not player.get(path)["possible"]
        assert late.get("/rooms") == []
        wait_for(lambda: offers(early, to_gone) == {early.id: False})


def test_a_player_finds_their_match_in_a_closed_room(server):
    host = Player(server)
    code = open_room(host, game="gomoku", house=["easy"])
    path = f"/rooms/{code}/my-match"
    with host.connect() as client:
        match_id = host.call("PUT", f"/rooms/{code}/ready", json={"ready": True}).json()["match"]
        host.call("DELETE", f"/rooms/{code}").raise_for_status()
        assert host.get(path) == {"id": match_id, "game": "gomoku", "status": "running", "playing": True}
        assert Player(server).get(path) is None
        client.send("resign", match=match_id)
        client.ending()
    assert host.get(path) == {"id": match_id, "game": "gomoku", "status": "finished", "playing": False}
