"""Uploaded Gomoku bots."""

from tests.support.paths import ROOT

ENGINE = (ROOT / "tests/botrunner/engines/pbrain-first.py").read_text()


def add_gomoku_bot(author, source):
    bot = author.call("POST", "/bots", json={"game": "gomoku", "title": "t", "language": "python", "source": source})
    assert bot.json()["compiles"], bot.text
    return bot.json()["id"]
