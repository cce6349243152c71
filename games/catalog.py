"""Every game, by name."""

from typing import Any

from games.flyer.game import Flyer
from games.formation.game import Formation
from games.gomoku.game import Gomoku
from games.interface import Game
from games.record import BadRecordError, Record
from games.royale.game import Royale
from games.snake.game import Snake

_IN_ORDER: list[Game[Any]] = [
    Snake(),  # The first is the default game.
    Gomoku(),
    Flyer(),
    Formation(),
    Royale(),
]
GAMES = {game.name: game for game in _IN_ORDER}
"""Every game by name, under its current rules, which new matches use."""


def game_of(record: Record) -> Game[Any]:
    """Return the record's game, under the rules that it was played by. Raises BadRecordError."""
    if record.game not in GAMES:
        name = repr(record.game[:40])
        raise BadRecordError(f"this release has no game called {name}", f"当前版本没有名为 {name} 的游戏")
    if game := GAMES[record.game].under_rules(record.rules):
        return game
    latest = GAMES[record.game].rules
    raise BadRecordError(
        f"it was played under rules {record.rules}, and the latest in this release are rules {latest}",
        f"它使用第 {record.rules} 版规则，而当前版本最新只有第 {latest} 版",
    )
