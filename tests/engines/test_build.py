import pytest

from engines import build
from games.catalog import GAMES


def test_every_game_with_an_engine_has_its_source():
    starts = {name: game.engine_position(game.start(0, game.seats, {})) for name, game in GAMES.items()}
    assert sorted(name for name, position in starts.items() if position) == build.GAMES


@pytest.mark.parametrize("game", build.GAMES)
def test_the_committed_module_is_what_the_source_gives(game):
    is_current = build.compile_engine(game) == build.built_file(game).read_bytes()
    assert is_current, f"Run python -m engines.build {game}"
