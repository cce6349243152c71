"""The browser's test vectors are up to date with Arena Royale's rules."""

from tests.games.royale import vectors


def test_the_browser_is_tested_against_these_rules():
    assert vectors.FILE.read_text() == vectors.text(), "run python -m tests.games.royale.vectors"
