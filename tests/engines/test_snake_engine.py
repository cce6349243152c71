"""The snake engine, held against the rules in Python."""

import json
from collections import Counter
from functools import cache
from random import Random

import pytest

from games.engine import Engine, EngineError
from games.snake.board import COLUMNS, ROWS, STARTS, neighbour, write_walls
from games.snake.game import Snake
from games.snake.house import champion, medium
from games.snake.rules import Position, advance

GAME, ENGINE = Snake(), Engine("snake")
MOVES = range(4)
SCORES = {"win": 1, "draw": 0.5, "loss": 0}
INSIDE = [(row, column) for row in range(1, ROWS - 1) for column in range(1, COLUMNS - 1)]


def position_on(floor, first, second, steps):
    walls = tuple(tuple(int((row, column) not in floor) for column in range(COLUMNS)) for row in range(ROWS))
    return Position(walls, write_walls(walls), (tuple(first), tuple(second)), ("0" * steps,) * 2)


def after(position, seat, own, other):
    return advance(position, other, own) if seat else advance(position, own, other)


def score(end, seat):
    return 0.5 if all(end.causes) else int(not end.causes[seat])


def safe_moves(position, seat):
    """Return the moves that the seat survives, unless the other enters the same cell."""
    return [own for own in MOVES if any(not after(position, seat, own, other).causes[seat] for other in MOVES)]


def cramped_position(random):
    """Return short snakes in a few cells: often apart, with tails that matter, and with heads on any colours."""
    while True:
        top, left, length = random.randint(1, 8), random.randint(1, 8), random.randint(2, 5)
        floor = {(top + row, left + column) for row in range(4) for column in range(4) if random.random() < 0.85}
        free, bodies = sorted(floor), ([], [])
        for body in bodies:
            while len(body) < length and (
                cells := [cell for cell in free if not body or cell in [neighbour(body[-1], move) for move in MOVES]]
            ):
                body.append(random.choice(cells))
                free.remove(body[-1])
        if len(bodies[0]) == len(bodies[1]) == length:
            return position_on(floor, *bodies, steps=random.randint(5, 14))


def reaches(position, seat, own, goal, steps):
    """Whether the move scores at least `goal` within so many steps, against an opponent who sees each move."""
    return all(holds(after(position, seat, own, other), seat, goal, steps - 1) for other in MOVES)


def holds(position, seat, goal, steps):
    if any(position.causes):
        return score(position, seat) >= goal
    return steps > 0 and any(reaches(position, seat, own, goal, steps) for own in MOVES)


def loses(position, seat, own, steps):
    """Whether an opponent who sees each move wins within so many steps."""

    def lost(following):
        if any(following.causes):
            return score(following, seat) == 0
        return steps > 1 and all(loses(following, seat, move, steps - 1) for move in MOVES)

    return any(lost(after(position, seat, own, other)) for other in MOVES)


def check_line(position, seat, rating):
    assert rating["line"][0][seat] == rating["action"]
    for moves in rating["line"]:
        assert not any(position.causes)
        position = advance(position, *moves)
    if rating["proof"]:
        assert any(position.causes)
        assert score(position, seat) == rating["chance"] == SCORES[rating["proof"]]
    else:
        assert 0 < rating["chance"] < 1


@cache
def medium_match(seed):
    """Return the positions and the inputs of a match between two medium bots."""
    positions, inputs = [GAME.start(seed, 2, {})], []
    while not any(positions[-1].causes):
        inputs.append([medium.move(GAME.bot_input(positions[-1], seat)) for seat in (0, 1)])
        positions.append(advance(positions[-1], *inputs[-1]))
    return positions, inputs


def test_frames_are_the_views_and_results_of_the_rules():
    random, causes = Random(1), Counter()
    for index in range(200):
        positions, inputs = [GAME.start(index, 2, {}) if index % 4 == 0 else cramped_position(random)], []
        while not any((position := positions[-1]).causes):
            choices = [safe_moves(position, seat) if random.random() < 0.95 else [*MOVES, None] for seat in (0, 1)]
            inputs.append([random.choice(moves or MOVES) for moves in choices])
            positions.append(advance(position, *inputs[-1]))
        causes.update(position.causes)
        frames = ENGINE.frames(GAME.engine_position(positions[0]), inputs)
        for position, frame in zip(positions, frames, strict=True):
            view, result = json.loads(json.dumps(GAME.view(position, None))), GAME.result(position)
            if index % 4 and position.steps == positions[0].steps:
                view["headings"] = frame["view"]["headings"]  # A made-up position has no true last move.
            assert frame["view"] == view
            assert (frame["places"], frame["acting"]) == ((list(result.places), []) if result else (None, [0, 1]))
    assert causes.keys() >= {"timeout", "wall", "self", "opponent"}


def test_snakes_that_swap_heads_crash_head_on():
    position = position_on(set(INSIDE), [(5, 5), (5, 4)], [(5, 6), (5, 7)], steps=1)
    end = ENGINE.frames(GAME.engine_position(position), [[1, 3]])[-1]
    assert end["view"]["causes"] == list(advance(position, 1, 3).causes) == ["head_on", "head_on"]


def test_territory_is_the_cells_that_each_snake_reaches_first():
    corridor = [(5, column) for column in range(1, 9)]
    position = position_on({*corridor, (1, 1)}, corridor[:1], corridor[-1:], steps=0)
    (frame,) = ENGINE.frames(GAME.engine_position(position))
    assert frame["overlay"] == {"territory": [[[5, 2], [5, 3], [5, 4]], [[5, 5], [5, 6], [5, 7]]]}


def test_in_a_small_space_every_move_is_proven_as_brute_force_finds_it():
    random, proofs = Random(2), Counter()
    for index in range(120):
        position, seat = cramped_position(random), index % 2
        ratings = ENGINE.ratings(GAME.engine_position(position), seat)
        assert sorted(rating["action"] for rating in ratings) == list(MOVES)
        for rating in ratings:
            own, proof, steps = rating["action"], rating["proof"], len(rating["line"])
            check_line(position, seat, rating)
            if proof == "win":
                assert reaches(position, seat, own, 1, steps)
            elif proof == "loss":
                assert loses(position, seat, own, steps)
            else:
                assert proof == "draw"
                assert reaches(position, seat, own, 0.5, 99)
                assert not reaches(position, seat, own, 1, 99)
            proofs[proof] += steps > 3
    assert min(proofs[proof] for proof in SCORES) >= 5


def test_proofs_late_in_a_match_are_sound_and_the_short_ones_are_found():
    proofs = Counter()
    for seed in range(6):
        positions, _ = medium_match(seed)
        for position, seat in ((position, seat) for position in positions[-7:-1:2] for seat in (0, 1)):
            for rating in ENGINE.ratings(GAME.engine_position(position), seat):
                own, proof, steps = rating["action"], rating["proof"], len(rating["line"])
                check_line(position, seat, rating)
                if reaches(position, seat, own, 1, 3):
                    assert proof == "win"
                if loses(position, seat, own, 3):
                    assert proof == "loss"
                if proof in ("win", "loss") and steps <= 6:
                    assert (
                        reaches(position, seat, own, 1, steps) if proof == "win" else loses(position, seat, own, steps)
                    )
                    proofs[proof] += steps > 1
    assert min(proofs["win"], proofs["loss"]) >= 5


def test_the_lines_of_an_analysis_replay_to_their_results():
    positions, inputs = min(map(medium_match, range(6)), key=lambda match: len(match[1]))
    steps = ENGINE.analyse(GAME.engine_position(positions[0]), inputs)["steps"]
    for position, step in zip(positions[:-1], steps, strict=True):
        for seat, choice in enumerate(step["seats"]):
            check_line(position, seat, choice["played"])
            check_line(position, seat, choice["best"])
    assert steps[-1]["seats"][0]["played"]["proof"]


def test_a_shut_in_snake_is_proven_lost_far_ahead():
    corridor = [(11, column) for column in range(1, 13)] + [(10, 12)] + [(9, column) for column in range(12, 0, -1)]
    hall = {cell for cell in INSIDE if cell[0] <= 7}
    position = position_on({*corridor, *hall}, STARTS[:1], STARTS[1:], steps=0)
    for seat, proof in enumerate(("loss", "win")):
        best = ENGINE.ratings(GAME.engine_position(position), seat)[0]
        check_line(position, seat, best)
        assert (best["proof"], len(best["line"])) == (proof, len(corridor))


def test_an_answer_does_not_depend_on_earlier_requests():
    positions, inputs = medium_match(0)
    words = GAME.engine_position(positions[12])
    before = ENGINE.move(words, 0), ENGINE.ratings(words, 1)
    ENGINE.ratings(GAME.engine_position(positions[13]), 1)
    ENGINE.analyse(GAME.engine_position(positions[-5]), inputs[-4:])
    assert (ENGINE.move(words, 0), ENGINE.ratings(words, 1)) == before


def test_the_champion_never_crashes_while_it_has_a_safe_move():
    random = Random(3)
    late = [position for seed in range(6) for position in medium_match(seed)[0][-4:-1]]
    for position in late + [cramped_position(random) for _ in range(100)]:
        for seat in (0, 1):
            assert champion.move(GAME.bot_input(position, seat)) in (safe_moves(position, seat) or MOVES)


def test_the_champion_lasts_longest_when_it_is_lost():
    corridor, hall = [(11, column) for column in range(1, 13)], {cell for cell in INSIDE if cell[0] <= 7}
    for column, longer_way in ((5, 1), (8, 3)):
        position = position_on({*corridor, *hall}, [(11, column)], STARTS[1:], steps=0)
        assert champion.move(GAME.bot_input(position, 0)) == longer_way


def test_snakes_that_fill_the_board_are_searched():
    path = [(row, column if row % 2 else COLUMNS - 1 - column) for row, column in INSIDE]
    position = position_on(set(path), path[:66], path[66:], steps=200)
    for rating in ENGINE.ratings(GAME.engine_position(position), 1):
        assert rating["proof"]
        check_line(position, 1, rating)


@pytest.mark.parametrize(
    ("floor", "first", "second", "steps"),
    [
        pytest.param([*INSIDE, (0, 3)], [(1, 1)], [(2, 1)], 0, id="a gap in the outer wall"),
        pytest.param(INSIDE[1:], [(1, 1)], [(2, 1)], 0, id="a snake on a wall"),
        pytest.param(INSIDE, [(1, 1)], [(1, 1)], 0, id="both on one cell"),
        pytest.param(INSIDE, [(1, 1), (1, 3)], [(2, 1), (2, 2)], 1, id="a body in pieces"),
        pytest.param(INSIDE, [(1, 1), (1, 2)], [(2, 1)], 1, id="different lengths"),
        pytest.param(INSIDE, [(1, 1)], [(99, -1)], 0, id="off the board"),
        pytest.param(INSIDE, [], [], 0, id="no snakes"),
    ],
)
def test_nonsense_is_refused(floor, first, second, steps):
    with pytest.raises(EngineError, match="not valid"):
        ENGINE.move(GAME.engine_position(position_on(floor, first, second, steps)), 0)
