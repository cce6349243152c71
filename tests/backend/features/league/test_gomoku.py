"""A Gomocup engine in the league."""

from tests.support.gomoku import ENGINE, add_gomoku_bot
from tests.support.players import Player
from tests.support.server import QUICK, Server, wait_for


def test_an_engine_plays_in_the_league_and_its_games_replay(tmp_path):
    with Server(tmp_path, **QUICK, KOB_LEAGUE_PAUSE_MS="0") as server:
        server.query("DELETE FROM league_entries WHERE house != 'easy'")
        author = Player(server)
        entry = author.call("PUT", f"/bots/{add_gomoku_bot(author, ENGINE)}/league").json()["id"]
        game = wait_for(lambda: author.get(f"/league/entries/{entry}/games"), seconds=120)[0]
        record = author.get(f"/matches/{game['id']}/replay")["record"]
        assert len(record["setup"]["options"]["opening"]) == 4
        assert "five" in record["result"]["causes"]
        (log,) = author.get(f"/matches/{game['id']}/bot-logs")
        assert len(log["moves"][0]["input"]["stones"]) == 4 + log["seat"]
