"""The browser's test maps are up to date with snake's rules."""

from tests.games.snake import maps


def test_the_browsers_maps_are_ours():
    assert maps.FILE.read_text() == maps.text(), "run python -m tests.games.snake.maps"
