"""Formation battles: matches of ticks in which nobody acts."""

from games.catalog import GAMES
from games.record import Record, replay
from tests.support.players import Player, SpectatorClient, error_code

QUICKEST = {"left": "wall", "right": "ranks"}


def begin(client):
    client.send("practice", game="formation", options=QUICKEST)
    return client.expect("match")


def test_a_battle_goes_on_without_its_player_and_its_record_gives_what_was_shown(server):
    player = Player(server)
    menu = player.get("/menu", game="formation")
    with SpectatorClient(server) as spectator:
        with player.connect() as client:
            start = begin(client)
            match = start["match"]
            offers = [offer for army, name in QUICKEST.items() for offer in menu[army] if offer["name"] == name]
            assert [unit[:2] for unit in start["view"]["units"]] == [at for offer in offers for at in offer["places"]]
            assert (start["scene"], start["turn"]["seats"], start["turn"]["pace_ms"]) == (menu["scene"], [], 50)
            assert [client.expect("frame")["step"] for _ in range(3)] == [1, 2, 3]
            client.act("charge")
            while (message := client.receive())["type"] == "frame":
                pass
            assert message["error"]["code"] == "out_of_turn"

        spectator.send("watch", match=match)
        seen = [spectator.until("match")]
        while (message := spectator.receive())["type"] != "end":
            if message["type"] == "frame":
                seen.append(message)

    ending, frames = message["match"], player.get(f"/matches/{match}/replay")["frames"]
    assert [each["view"] for each in seen] == frames[seen[0]["step"] :]
    assert (ending["status"], ending["rated"]) == ("finished", False)
    assert ending["result"]["causes"] == [f"{frames[-1]['winner']}_won"]
    assert [each["id"] for each in player.get("/matches", game="formation", user_id=player.id)["items"]] == [match]

    record = player.get(f"/matches/{match}/record")
    assert len(replay(GAMES["formation"], Record.model_validate(record))) == len(frames)
    assert player.call("POST", "/replays", json=record).json()["frames"] == frames
    record["result"]["scores"][0] += 1
    assert error_code(player.call("POST", "/replays", json=record), 422) == "bad_record"


def test_a_battle_can_be_rejoined_paused_and_stopped(server):
    player = Player(server)
    with player.connect() as client:
        match = begin(client)["match"]
        client.expect("frame")
    with player.connect() as client:
        assert client.welcome["match"] == client.expect("match")["match"] == match
        client.send("pause", match=match, paused=True)
        while not (held := client.receive()).get("paused"):
            pass
        client.send("pause", match=match, paused=False)
        assert client.expect("match")["step"] == held["step"]
        assert client.expect("frame")["step"] == held["step"] + 1
        client.send("stop", match=match)
        assert client.ending()["status"] == "stopped"
        assert begin(client)["step"] == 0
        client.send("stop", match=client.match["match"])


def test_an_unknown_formation_and_the_queue_are_refused(server):
    with Player(server).connect() as client:
        client.send("practice", game="formation", options={"right": "zigzag"})
        assert "arrow, crescent" in client.expect("error")["error"]["message"]
        client.send("join_queue", game="formation")
        assert client.refusal() == "no_queue"
