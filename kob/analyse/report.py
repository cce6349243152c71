"""Words an analysis for the terminal."""

from collections.abc import Iterator
from typing import Any

from games.catalog import game_of
from games.interface import RESIGN, Game, Json
from games.record import Record
from kob.duel.report import escape_controls

_HOLDS = 0.35
_PROVEN = {"win": "won", "loss": "lost", "draw": "drawn"}
_LEGEND = "A percentage is the engine's estimate of the mover's score. Only 'won', 'lost' and 'drawn' are proven."
_MOVING_AT_ONCE = "Both move at once: a proven loss assumes that the opponent guesses right on every step."


def in_full(record: Record, analysis: Json) -> str:
    """Return the mistakes of both players, the decisive move and the lines that show why."""
    game, steps = game_of(record), analysis["steps"]
    rows = list(_mistakes(record, steps))
    lines = [f"{game.name}: {_name(record, 0)} against {_name(record, 1)}", ""]
    lines += _table([("Step", "Seat", "Mistake", "Played", "Best"), *rows]) if rows else ["No mistake was found."]
    lines += ["", verdict(record, analysis)]
    if decisive := analysis["decisive"]:
        choice = steps[decisive["step"] - 1]["seats"][decisive["seat"]]
        for rating in (choice["played"], choice["best"]):
            if len(rating["line"]) > 1:
                lines.append(f"  With {_move(game, rating['action'])}: {_line(game, rating['line'])}")
    lines += ["", _LEGEND]
    if any(all(step["seats"]) for step in steps):
        lines.append(_MOVING_AT_ONCE)
    return "\n".join(lines)


def verdict(record: Record, analysis: Json) -> str:
    """Return who lost, and one sentence on the decisive move."""
    places = record.result.places
    if places[0] == places[1]:
        return "A draw."
    loser = f"{_name(record, places.index(2))} lost."
    if not (decisive := analysis["decisive"]):
        return f"{loser} No move is to blame."
    game, choice = game_of(record), analysis["steps"][decisive["step"] - 1]["seats"][decisive["seat"]]
    return f"{loser} Step {decisive['step']}: {_harm(game, choice['played'])}. {_remedy(game, choice['best'])}."


def _harm(game: Game[Any], played: Json) -> str:
    if played["action"] is None:
        return "no move was made"
    if played["action"] == RESIGN:
        return "resigning was too soon"
    move, length = game.describe_action(played["action"]), len(played["line"])
    if played["proof"] == "loss":
        return f"{move} lost at once" if length == 1 else f"{move} lost by force in {length}"
    return f"{move} led to a draw at best" if played["proof"] else f"{move} cut the chances to {_worth(played)}"


def _remedy(game: Game[Any], best: Json) -> str:
    move = "Playing on" if best["action"] is None else game.describe_action(best["action"]).capitalize()
    if best["proof"] == "win":
        return f"{move} won by force in {len(best['line'])}"
    if best["proof"]:
        return f"{move} forced a draw"
    return f"{move} {'held' if best['chance'] >= _HOLDS else 'was better'}, with {_worth(best)}"


def _worth(rating: Json) -> str:
    if rating["proof"]:
        return f"{_PROVEN[rating['proof']]} in {len(rating['line'])}"
    # An estimate never shows as 0% or 100%, which would look proven.
    return f"about {min(max(round(rating['chance'] * 100), 1), 99)}%"


def _mistakes(record: Record, steps: list[Json]) -> Iterator[tuple[str, ...]]:
    game = game_of(record)
    for step in steps:
        for seat, choice in enumerate(step["seats"]):
            if choice and choice["mistake"]:
                cells = (
                    f"{_move(game, each['action'])}: {_worth(each)}" for each in (choice["played"], choice["best"])
                )
                yield str(step["step"]), str(seat), choice["mistake"], *cells


def _move(game: Game[Any], action: Any) -> str:
    return "no move" if action is None else RESIGN if action == RESIGN else game.describe_action(action)


def _table(rows: list[tuple[str, ...]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _line(game: Game[Any], line: list[list[Any]]) -> str:
    return " ".join("/".join(_move(game, move) for move in step if move is not None) for step in line)


def _name(record: Record, seat: int) -> str:
    return f"{escape_controls(record.players[seat].name)} (seat {seat})"
