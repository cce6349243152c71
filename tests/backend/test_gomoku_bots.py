"""Uploaded Gomoku bots, through the API."""

from tests.botrunner.service import ROOT
from tests.support.players import Player
from tests.support.server import QUICK, Server, wait_for

ENGINE = (ROOT / "tests/botrunner/engines/pbrain-first.py").read_text()


def add_bot(author, source):
    bot = author.call("POST", "/bots", json={"game": "gomoku", "title": "t", "language": "python", "source": source})
    assert bot.json()["compiles"], bot.text
    return bot.json()["id"]


def test_an_engine_has_a_test_run_and_a_template_is_tried_on_its_position(server):
    author = Player(server)
    engine = add_bot(author, ENGINE)
    with author.connect() as link:
        link.send("test_run", bot_id=engine, house="easy")
        match_id = link.expect("match")["match"]
        while (message := link.receive())["type"] != "end":
            pass
    assert [player["fault"] for player in message["match"]["players"]] == [None, None]
    (log,) = author.get(f"/matches/{match_id}/bot-logs")
    last = log["moves"][-1]
    assert "MESSAGE" in last["prints"]

    position = {"match": match_id, "seat": log["seat"], "step": last["step"]}
    template = add_bot(author, author.get("/languages/python/template", game="gomoku")["source"])
    again, other = (author.call("POST", f"/bots/{bot}/try", json=position).json()["move"] for bot in (engine, template))
    assert (again["answer"], other["fault"]) == (last["answer"], None)


def test_an_engine_plays_in_the_league_and_its_games_replay(tmp_path):
    with Server(tmp_path, **QUICK, KOB_LEAGUE_PAUSE_MS="0") as server:
        server.query("DELETE FROM league_entries WHERE house != 'easy'")
        author = Player(server)
        entry = author.call("PUT", f"/bots/{add_bot(author, ENGINE)}/league").json()["id"]
        game = wait_for(lambda: author.get(f"/league/entries/{entry}/games"), seconds=120)[0]
        record = author.get(f"/matches/{game['id']}/replay")["record"]
        assert len(record["setup"]["options"]["opening"]) == 4
        assert "five" in record["result"]["causes"]
        (log,) = author.get(f"/matches/{game['id']}/bot-logs")
        assert len(log["moves"][0]["input"]["stones"]) == 4 + log["seat"]
