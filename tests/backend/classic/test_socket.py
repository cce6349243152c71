import psutil
import pytest
from websockets.exceptions import InvalidStatus

from backend.infra.errors import Reason
from games.snake.board import neighbour
from tests.support.classic import ClassicUser
from tests.support.players import PASSWORD, Player, pair
from tests.support.server import wait_for

# Takes the first direction that is neither a wall nor on its own trail.
CAUTIOUS = """\ufeffpackage 我的.bots;\r
/* public class Decoy implements Nothing { */\r
public class 小蛇 implements java.util.function.Supplier<Integer> {\r
    static int calls;\r
    public Integer get() {\r
        if (++calls > 1) throw new IllegalStateException("static fields are not fresh");\r
        try {\r
            String[] part = new java.util.Scanner(new java.io.File("input.txt")).next().split("#");\r
            char[] map = part[0].toCharArray();\r
            int[] by = {-14, 1, 14, -1};\r
            int at = Integer.parseInt(part[1]) * 14 + Integer.parseInt(part[2]);\r
            for (char step : part[3].replaceAll("[()]", "").toCharArray()) { map[at] = '1'; at += by[step - '0']; }\r
            System.out.println("思考中 3");\r
            for (int d = 0; d < 4; d++) if (map[at + by[d]] == '0') return d;\r
            return 0;\r
        } catch (java.io.IOException e) { throw new RuntimeException(e); }\r
    }\r
}\r
"""


def meet(app, ours, bot_id=-1):
    app.send("start-matching", bot_id=bot_id)
    ours.join()
    ours.expect("match")
    return app.expect("start-matching")


def play_steps(app, ours, count):
    for _ in range(count):
        app.act_sensibly()
        ours.act_sensibly()
        move, frame = app.expect("move"), ours.expect("frame")
        assert [move["a_direction"], move["b_direction"]] == frame["view"]["headings"]


def test_a_classic_app_plays_our_own_client(server):
    user, player = ClassicUser(server), Player(server)
    with user.connect("/") as app, player.connect() as ours:
        start = meet(app, ours)
        assert (start["opponent_username"], start["game"]["game_map"]) == (player.name, ours.match["scene"]["walls"])
        assert [start["game"][key] for key in ("a_sx", "a_sy", "b_sx", "b_sy")] == [11, 1, 1, 12]
        assert server.http.get(start["opponent_photo"]).status_code == 200
        assert ours.turn["pace_ms"] == 400
        play_steps(app, ours, 4)
        assert ours.turn["pace_ms"] == 400
        app.act_sensibly()
        ours.act_fatally()
        result = app.expect("result")
    assert (result["loser"], result["recordItem"]["msg"]) == ("ab"[ours.seat], True)
    record, listed = result["recordItem"]["record"], user.get("record/getlist/")["records"][0]["record"]
    assert record.keys() >= {"AId", "ASx", "ASy", "ASteps", "BId", "BSx", "BSy", "BSteps", "createTime"}
    assert {key.lower(): value for key, value in record.items()} == {key.lower(): listed[key] for key in listed}
    assert len(record["ASteps"]) == 5
    assert (user.get("user/account/info/")["rating"], player.points()) == ("1505", 1497)


def test_a_short_match_is_not_listed_and_the_socket_plays_again(server):
    with ClassicUser(server).connect() as app, Player(server).connect() as ours:
        for _ in range(2):
            meet(app, ours)
            play_steps(app, ours, 1)
            app.act_fatally()
            ours.act_sensibly()
            assert app.expect("result") == {"event": "result", "loser": "ab"[app.seat], "recordItem": {"msg": False}}
            ours.ending()


def test_a_classic_bot_plays_and_its_owners_moves_are_ignored(server):
    user = ClassicUser(server)
    with user.connect() as app, Player(server).connect() as ours:
        meet(app, ours, bot_id=str(user.add_bot(CAUTIOUS)))
        for _ in range(2):
            body, walls = app.position.bodies[app.seat], app.position.walls
            cells = [neighbour(body[0], direction) for direction in range(4)]
            free = [cell for cell in cells if not walls[cell[0]][cell[1]] and cell not in body]
            app.send("move", direction=3)
            ours.act_sensibly()
            ours.expect("frame")
            app.expect("move" if free else "result")
            assert not free or app.position.bodies[app.seat][0] == free[0]


def test_coming_back_replays_the_moves_so_far(server):
    user = ClassicUser(server)
    with Player(server).connect() as ours:
        with user.connect() as app:
            meet(app, ours)
            play_steps(app, ours, 2)
        with user.connect() as back:
            for event in ("start-matching", "move", "move"):
                back.expect(event)
            assert back.position == app.position
            play_steps(back, ours, 1)


def test_an_app_cannot_show_another_game_so_its_user_stays_away_from_it(server):
    player = Player(server)
    user = ClassicUser(server)
    player.token = user.token
    with Player(server).connect() as rival, player.connect() as own:
        for client in rival, own:
            client.send("join_queue", game="gomoku")
            client.expect("queued")
        match, seat = rival.expect("match")["match"], own.expect("match")["seat"]
        with user.connect() as app:
            assert rival.expect("match")["away"] == [seat]
            app.send("start-matching", bot_id=-1)
            assert app.expect("error")["error_message"] == Reason.ALREADY_PLAYING.value[2]
            rival.send("resign", match=match)
            assert rival.receive()["type"] == "frame", "the user was said to be back"
            rival.ending()
            with Player(server).connect() as ours:
                meet(app, ours)


def test_bad_events_get_an_error_and_stopping_leaves_the_queue(server):
    with ClassicUser(server).connect() as app, Player(server).connect() as first, Player(server).connect() as second:
        app.send("start-matching", bot_id=-1)
        app.send("stop-matching")
        app.send("move", direction=0)
        app.send("start-matching", bot_id=999_999)
        assert app.expect("error")["error_message"] == "你没有这个 Bot。"
        for text in ("{", "[]", '{"event": "dance"}', '{"event": "start-matching", "bot_id": "x"}'):
            app.socket.send(text)
            assert app.expect("error")["error_message"].startswith("消息无效")
        pair(first, second)


def test_nothing_that_travels_in_a_url_reaches_the_log(own_server):
    user = ClassicUser(own_server)
    assert user.get("user/account/sensitiveWord/", text="打13800138000") == {"msg": "打***********"}
    with user.connect() as app:
        app.socket.send(b"\xff", text=True)
    secrets = [user.token, "13800138000", PASSWORD.split()[-1]]
    user.token += "x"
    with pytest.raises(InvalidStatus, match="403"), user.connect():
        pass
    # The same again while things fail, which is when servers log most.
    user.token = secrets[0]
    psutil.Process(own_server.process.pid).suspend()
    own_server.kill("sensitiveword")
    assert "error_message" in user.get("user/account/sensitiveWord/", text=secrets[1])
    psutil.Process(own_server.process.pid).resume()
    own_server.query("DROP TABLE logins")
    login = {"username": user.name, "password": PASSWORD}
    assert user.call("POST", "user/account/token/", params=login).status_code == 500
    with pytest.raises(InvalidStatus, match="500"), user.connect():
        pass
    wait_for(lambda: own_server.log.count("no such table") > 2)
    assert [secret for secret in secrets if secret in own_server.log] == []
