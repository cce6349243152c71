"""The limits on what a user stores, and freeing space."""

import sqlite3
from contextlib import closing

import pytest

from backend.features.bots.quota import MAX_CODE_BYTES, code_bytes
from backend.features.matches.quota import MAX_PRACTICE_MATCHES
from backend.features.storage.service import PRACTICE_SPARED
from backend.infra.db.database import Database
from tests.support.players import ALWAYS_UP, Player, error_code, play_match
from tests.support.storage import released_folder

DRAFT = {"title": "bot", "language": "python", "source": ALWAYS_UP}


def test_code_past_the_quota_is_refused_until_old_versions_are_deleted(server):
    owner = Player(server)
    bot_id = owner.add_bot(ALWAYS_UP + "# 蛇")
    path = f"/bots/{bot_id}"
    assert owner.get("/me/storage")["code_bytes"] == {"used": len(ALWAYS_UP) + 5, "limit": MAX_CODE_BYTES}
    with owner.connect() as client:
        owner.call("PUT", path, json=DRAFT | {"source": ALWAYS_UP + "# queued"})
        client.join(bot_id)
        for source in (ALWAYS_UP, "broken (", "still broken ("):
            owner.call("PUT", path, json=DRAFT | {"source": source}).raise_for_status()
        server.query("UPDATE bot_versions SET size = ? WHERE bot_id = ? AND number = 1", MAX_CODE_BYTES, bot_id)
        before = owner.get(path)
        for method, to in (("PUT", path), ("POST", "/bots")):
            assert error_code(owner.call(method, to, json=DRAFT | {"source": "new"}), 409) == "code_quota"
        assert (owner.get(path), len(owner.get("/bots"))) == (before, 1)

        for number in (2, 3, 5):
            assert error_code(owner.call("DELETE", f"{path}/versions/{number}"), 409) == "version_in_use"
        other = Player(server)
        for suffix in ("", "/1"):
            assert error_code(other.call("DELETE", f"{path}/versions{suffix}"), 404) == "no_such_bot"
        assert [owner.call("DELETE", f"{path}/versions/4").status_code for _ in range(2)] == [204, 404]
        owner.call("DELETE", f"{path}/versions").raise_for_status()
    assert [each["number"] for each in owner.get(f"{path}/versions")] == [5, 3, 2]
    assert owner.call("PUT", path, json=DRAFT).json()["version"] == 6

    server.query("UPDATE bot_versions SET size = ? WHERE bot_id = ?", MAX_CODE_BYTES, bot_id)
    assert owner.call("PUT", path, json=DRAFT | {"title": "Renamed"}).json()["title"] == "Renamed"


def test_practice_past_the_quota_is_refused_until_old_matches_are_deleted(server):
    owner = Player(server)
    rated = play_match(owner, Player(server))["id"]
    server.query(
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {MAX_PRACTICE_MATCHES})"
        " INSERT INTO matches (game, rules, seed, options, origin, status, started_at, listed_at, inputs)"
        " SELECT 'old', 1, ?, '{}', 'practice', 'finished', 1, 1, '[]' FROM n",
        owner.id,
    )
    server.query(
        "INSERT INTO seats (match_id, seat, game, listed_at, user_id)"
        " SELECT id, 0, game, 1, seed FROM matches WHERE game = 'old' AND seed = ?",
        owner.id,
    )
    ((best,),) = server.query("SELECT min(match_id) FROM seats WHERE user_id = ? AND game = 'old'", owner.id)
    server.query("UPDATE ratings SET match_id = ? WHERE user_id = ?", best, owner.id)
    with owner.connect() as client:
        client.send("practice", house="easy")
        assert client.refusal() == "practice_quota"
        owner.call("DELETE", "/me/storage/practice-matches").raise_for_status()
        assert owner.get("/me/storage")["practice_matches"]["used"] == PRACTICE_SPARED + 1
        assert len(server.query("SELECT id FROM matches WHERE id IN (?, ?)", best, rated)) == 2
        server.query("DELETE FROM seats WHERE game = 'old'")
        server.query("DELETE FROM matches WHERE game = 'old'")
        client.send("practice", house="easy", bot_id=owner.add_bot(ALWAYS_UP))
        client.expect("match")
        match_id = client.ending()["id"]

    usage = owner.get("/me/storage")
    assert (usage["logs"], usage["log_bytes"] > 100) == (1, True)
    owner.call("DELETE", "/me/storage/logs").raise_for_status()
    assert (owner.get(f"/matches/{match_id}/bot-logs"), owner.get(f"/matches/{match_id}")["status"]) == ([], "finished")


@pytest.mark.anyio
async def test_versions_of_an_earlier_release_are_counted(tmp_path):
    file = released_folder(tmp_path / "data") / "kob.sqlite3"
    with closing(sqlite3.connect(file)) as old:
        sources = {source for (source,) in old.execute("SELECT source FROM bot_versions WHERE compiles")}
    database = Database(file)
    async with database.opened(), database.read() as connection:
        assert await code_bytes(connection, 1) >= len("".join(sources).encode()) > 0
