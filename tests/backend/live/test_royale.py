"""Royale: matches of ticks with several people in them."""

from games.catalog import GAMES
from games.record import Record, replay
from games.royale.ground import BUSH, tile_at
from games.royale.routes import find_route, follow
from games.royale.views import HIDDEN
from tests.support.players import Player, SpectatorClient
from tests.support.server import wait_for


def start(host, *guests, house=(), **options):
    settings = {"game": "royale", "size": 1 + len(guests) + len(house), "house": house, "character": "tamer"}
    code = host.call("POST", "/rooms", json=settings | {"options": options}).raise_for_status().json()["code"]
    for seat, guest in enumerate(guests, 1):
        guest.call("PUT", f"/rooms/{code}/seats/{seat}", json={"character": "dasher"}).raise_for_status()
    for player in *guests, host:
        player.call("PUT", f"/rooms/{code}/ready", json={"ready": True}).raise_for_status()


def until(client, wanted):
    while not wanted(message := client.receive()):
        assert message["type"] != "error", message
    return message


def hero_of(view, seat):
    return next((hero for hero in view["heroes"] if hero[0] == seat), None)


def test_a_hidden_hero_reaches_no_other_socket_and_giving_up_early_earns_nobody_trophies(server):
    hider, seeker = Player(server), Player(server)
    with hider.connect() as hiding, seeker.connect() as seeking, SpectatorClient(server) as spectator:
        start(hider, seeker, map="meadow")
        match, seat = hiding.expect("match")["match"], hiding.seat
        assert seeking.expect("match")["scene"]["characters"][seat] == "tamer"
        spectator.send("watch", match=match)
        seeking.send("pause", match=match, paused=True)
        assert until(seeking, lambda message: message["type"] == "error")["error"]["code"] == "cannot_pause"

        tiles = "".join(hiding.match["scene"]["tiles"]).encode()
        bushes = [tile for tile, kind in enumerate(tiles) if kind == BUSH]
        while not (own := hero_of(hiding.view, seat))[7] & HIDDEN or hiding.turn["step"] < 100:
            route = find_route(tiles, tile_at(*own[1:3]), bushes)
            hiding.act({"move": follow(route, *own[1:3], own[1:3])[1:]})
            hiding.receive()
        hiding.send("resign", match=match)
        ending = hiding.ending()

        record = Record.model_validate(hider.get(f"/matches/{match}/record"))
        hidden = [world.heroes[seat].hidden for world in replay(GAMES["royale"], record)]
        assert any(hidden)
        for client in seeking, spectator:
            while (message := client.receive())["type"] != "end":
                if message["type"] == "frame" and hidden[message["step"]]:
                    assert hero_of(message["view"], seat) is None
    frames = hider.get(f"/matches/{match}/replay")["frames"]
    assert hero_of(frames[hidden.index(True)], seat)
    assert [ending["players"][each.seat]["points_change"] for each in (hiding, seeking)] == [0, 0]
    assert seeker.get("/ladder/me", game="royale")["points"] == 0


def test_inputs_are_played_on_the_step_they_name_or_else_on_the_next(server):
    player = Player(server)
    with player.connect() as client:
        start(player, house=["bruiser"])
        match = client.expect("match")["match"]
        client.send("pause", match=match, paused=True)
        step = until(client, lambda message: message.get("paused"))["step"]
        client.send("pause", match=match, paused=False)
        client.act({"n": 1, "emote": 3}, step=step + 30)
        client.act({"n": 2}, step=step + 30)
        client.act({"n": 3}, step=step + 1000)
        assert until(client, lambda message: message["type"] == "error")["error"]["code"] == "out_of_turn"
        view = until(client, lambda message: message["step"] == step + 30)["view"]
        assert (view["you"]["heard"], hero_of(view, client.seat)[-1]) == ([2, step + 30], 3)
        client.act({"n": 4}, step=1)
        until(client, lambda message: message["view"]["you"]["heard"][0] == 4)
        client.send("stop", match=match)
        assert client.ending()["status"] == "stopped"


def test_who_leaves_is_free_at_once_and_the_bots_play_the_match_out(server):
    player = Player(server)
    with player.connect() as client:
        client.send("practice", game="royale", house="tamer")
        assert client.refusal() == "only_in_rooms"
        start(player, house=["scatter", "scatter", "scatter"])
        match = client.expect("match")["match"]
        client.send("resign", match=match)
        assert until(client, lambda message: message["type"] == "left")["match"] == match
        client.send("practice", house="easy")
        assert client.expect("match")["game"] == "snake"
        client.send("stop", match=client.match["match"])
    wait_for(lambda: player.get(f"/matches/{match}")["status"] == "finished", 120)
    assert player.get(f"/matches/{match}")["result"]["causes"].count("resigned") == 1
