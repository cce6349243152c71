"""A bot's earlier versions."""

import pytest

from tests.support.players import ALWAYS_UP, Player, error_code


@pytest.fixture
def author(server):
    return Player(server)


def save(author, bot_id, source):
    draft = {"title": "bot", "language": "python", "source": source}
    return author.call("PUT", f"/bots/{bot_id}", json=draft).raise_for_status().json()


def test_versions_are_listed_read_and_restored_by_the_owner_alone(server, author):
    bot_id = author.add_bot(ALWAYS_UP)
    path = f"/bots/{bot_id}/versions"
    save(author, bot_id, "def move(:")
    assert [(each["number"], each["compiles"]) for each in author.get(path)] == [(2, False), (1, True)]
    assert author.get(f"{path}/2")["diagnostics"][0]["line"] == 1
    restored = author.call("POST", f"{path}/1/restore").json()
    assert (restored["version"], restored["playing_version"], restored["source"]) == (3, 3, ALWAYS_UP)
    assert author.get(f"{path}/2")["source"] == "def move(:"
    assert error_code(author.call("GET", f"{path}/4"), 404) == "no_such_version"
    other = Player(server)
    for method, suffix in (("GET", ""), ("GET", "/1"), ("POST", "/1/restore")):
        assert other.call(method, path + suffix).status_code == 404


def test_old_versions_are_dropped_but_never_the_one_that_plays(server, author):
    bot_id = author.add_bot(ALWAYS_UP)
    save(author, bot_id, "broken (")
    server.query("UPDATE bots SET version = 300 WHERE id = ?", bot_id)
    for table, columns in (
        ("bot_versions", "bot_id, language, compiles, diagnostics, created_at"),
        ("bot_version_files", "bot_id, path, content_id"),
    ):
        copy = f"INSERT INTO {table} (number, {columns}) SELECT 300, {columns} FROM {table}"
        server.query(f"{copy} WHERE bot_id = ? AND number = 2", bot_id)
    save(author, bot_id, "still broken (")
    assert [each["number"] for each in author.get(f"/bots/{bot_id}/versions")] == [301, 300, 1]
    save(author, bot_id, ALWAYS_UP)
    assert [each["number"] for each in author.get(f"/bots/{bot_id}/versions")] == [302, 301, 300]
