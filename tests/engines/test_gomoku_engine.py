"""The Gomoku engine, held against the Python rules and a brute-force search."""

import json
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from games.engine import Engine, EngineError
from games.gomoku.game import Gomoku
from games.gomoku.house import medium
from games.gomoku.rules import DIRECTIONS, Position, on_board, place
from games.interface import RESIGN

GAME, ENGINE = Gomoku(), Engine("gomoku")
POINTS = list(product(range(15), repeat=2))
WINDOWS = [
    (direction, frozenset((row + direction[0] * along, column + direction[1] * along) for along in range(5)))
    for (row, column), direction in product(POINTS, DIRECTIONS)
    if on_board(row + 4 * direction[0], column + 4 * direction[1])
]


def encode(state):
    return GAME.engine_position(state)


def step_of(state, action):
    return [None, action] if state.mover else [action, None]


def empty_points(state):
    return sorted(set(POINTS) - set(state.stones))


def gaps(state, seat):
    """Return each direction and set of empty points that would give a seat five in a row."""
    own, other = set(state.stones[seat::2]), set(state.stones[1 - seat :: 2])
    return [(direction, window - own) for direction, window in WINDOWS if not window & other]


def needs(state, seat):
    return frozenset(gap for _, gap in gaps(state, seat))


def within(sets, stones):
    return frozenset(gap for gap in sets if len(gap) <= stones)


def after(point, own, other):
    return frozenset(gap - {point} for gap in own), frozenset(gap for gap in other if point not in gap)


def useful(own, other):
    """Return the points to try. A stone anywhere else changes nothing, and a five has to be blocked."""
    return sorted(set().union(*(within(other, 1) or own | other)))


@cache
def wins(own, other, steps):
    """Return whether the mover can force five within `steps`, given what each side needs."""
    own, other = within(own, (steps + 1) // 2), within(other, steps // 2)
    if not own or within(own, 1):
        return bool(own)
    return any(loses(*reversed(after(point, own, other)), steps - 1) for point in useful(own, other))


@cache
def loses(own, other, steps):
    own, other = within(own, (steps + 1) // 2), within(other, steps // 2)
    if not other or within(own, 1):
        return False
    return all(wins(*reversed(after(point, own, other)), steps - 1) for point in useful(own, other))


def brute_force(state, action, steps):
    """Return "win" or "loss" if the mover's action leads to that by force within `steps`."""
    played = place(state, tuple(action))
    if any(played.causes):
        return "win" if played.line else None
    own, other = needs(played, state.mover), needs(played, played.mover)
    return "win" if loses(other, own, steps - 1) else "loss" if wins(other, own, steps - 1) else None


def crowded(seed, empty):
    """Return a board with a few empty points, close together, on which neither side can make five yet."""
    random = Random(seed)
    # This pattern has no three in a line. Swapping stones within a square of it makes longer lines.
    board = {(row, column): (row + column // 2) % 2 for row, column in POINTS}
    top, left = random.randrange(10), random.randrange(10)
    square = [(top + row, left + column) for row in range(6) for column in range(6)]
    for seat in (0, 1):
        extra = list(board.values()).count(seat) - (226 - seat - empty) // 2
        for point in random.sample([point for point in square if board.get(point) == seat], extra):
            del board[point]
    taken = [point for point in square if point in board]
    for _ in range(30):
        one, other = random.sample(taken, 2)
        swapped = board | {one: board[other], other: board[one]}
        lines = ([swapped[p] for p in window if p in swapped] for _, window in WINDOWS if {one, other} & window)
        if not any(len(line) >= 4 and len(set(line)) == 1 for line in lines):
            board = swapped
    colours = [[point for point in board if board[point] == seat] for seat in (0, 1)]
    return Position(0, tuple(colours[index % 2][index // 2] for index in range(len(board))))


def late_positions(seed):
    """Return the last positions of a game between medium bots."""
    states = [GAME.start(seed, 2, GAME.series_options(seed))]
    while not GAME.result(states[-1]):
        states.append(place(states[-1], tuple(medium.move(GAME.bot_input(states[-1], states[-1].mover)))))
    return states[-7:-2]


def check_line(state, rating):
    """Replay a rating's line, which must end in the result that is proven."""
    seat = state.mover
    assert rating["line"][0] == step_of(state, rating["action"])
    for step in rating["line"]:
        assert GAME.result(state) is None
        assert GAME.check(state, state.mover, step[state.mover]) is None
        state = GAME.step(state, step)
    if rating["proof"]:
        places = GAME.result(state).places
        expected = {"win": (1, 2, 1), "loss": (2, 1, 0), "draw": (1, 1, 0.5)}[rating["proof"]]
        assert (places[seat], places[1 - seat], rating["chance"]) == expected
    else:
        assert 0 < rating["chance"] < 1


def random_game(seed):
    """Return the states and inputs of a game in a part of the board, where lines soon form."""
    random = Random(seed)
    start = crowded(seed, 6) if seed % 4 == 0 else GAME.start(seed, 2, {})
    top, left = random.choice([0, 3, 7]), random.choice([0, 3, 7])
    points = sorted(
        empty_points(start), key=lambda p: (not (0 <= p[0] - top < 8 and 0 <= p[1] - left < 8), random.random())
    )
    states, inputs = [start], []
    while not GAME.result(states[-1]):
        inputs.append(step_of(states[-1], list(points[len(inputs)])))
        states.append(GAME.step(states[-1], inputs[-1]))
    return states, inputs


def check_frames(states, inputs):
    for frame, state in zip(ENGINE.frames(encode(states[0]), inputs), states, strict=True):
        result = GAME.result(state)
        assert frame["view"] == json.loads(json.dumps(GAME.view(state, None)))
        assert frame["places"] == (list(result.places) if result else None)
        assert frame["acting"] == ([] if result else [state.mover])


def test_frames_are_those_of_the_rules():
    ends = []
    for seed in range(40):
        states, inputs = random_game(seed)
        check_frames(states, inputs)
        ends.append(states[-1])
    assert {len(end.line or ()) for end in ends} >= {0, 5, 6}


@pytest.mark.parametrize("stones", [[], [[7, 7]]])
@pytest.mark.parametrize("step", [[None, None], [RESIGN, None], [None, RESIGN], [RESIGN, RESIGN], [[0, 0], RESIGN]])
def test_resigning_and_timing_out_end_a_match_as_in_the_rules(stones, step):
    start = GAME.start(0, 2, {"opening": stones})
    step = step[::-1] if stones else step
    check_frames([start, GAME.step(start, step)], [step])


def test_a_timeout_on_the_empty_board_is_the_decisive_move():
    decisive = ENGINE.analyse([0, 0], [[None, None]])["decisive"]
    assert decisive == {"step": 1, "seat": 0, "played": None, "better": [7, 7]}


@pytest.mark.parametrize(
    "position",
    [
        [0, 1, 15, 0],
        [0, 1, 0, -1],
        [0, 2, 7, 7, 7, 7],
        [0, -1],
        [0, 226, *[0] * 452],
        [0, 9, *(number for index in range(9) for number in (index % 2, index // 2))],
    ],
    ids=["row", "column", "taken", "negative", "too many", "finished"],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(EngineError, match="position is not valid"):
        ENGINE.frames(position)


@pytest.mark.parametrize("step", [[None, [7, 7]], [None, [0, 15]], [None, [15, 0]], [[0, 0], None]])
def test_an_illegal_move_is_refused(step):
    with pytest.raises(EngineError, match="not legal"):
        ENGINE.frames([0, 1, 7, 7], [step])


def counted_threats(state, seat):
    found = {"fives": [], "fours": [], "wins": []}
    near = [(direction, gap) for direction, gap in gaps(state, seat) if len(gap) <= 3]
    for point in empty_points(state):
        left = {(direction, gap - {point}) for direction, gap in near if point in gap}
        fours = [direction for direction, gap in left if len(gap) == 1]
        # An open three has a point that would leave two ways to make five.
        ways = Counter((direction, other) for direction, gap in left if len(gap) == 2 for other in gap)
        threatening = {direction for (direction, _), count in ways.items() if count > 1} | set(fours)
        if any(not gap for _, gap in left):
            found["fives"].append(list(point))
        elif len(fours) > 1 or len(threatening) > 1:
            found["wins"].append(list(point))
        elif fours:
            found["fours"].append(list(point))
    return found


def test_the_overlay_has_the_threats_that_counting_finds():
    seen = set()
    for seed in range(1, 16):
        states, inputs = random_game(seed)
        for frame, state in list(zip(ENGINE.frames(encode(states[0]), inputs), states, strict=True))[-2::-7]:
            threats = [counted_threats(state, seat) for seat in (0, 1)]
            assert frame["overlay"] == {"threats": threats}
            seen |= {kind for kind, points in threats[0].items() if points}
    assert seen == {"fives", "fours", "wins"}


def test_every_move_is_solved_on_a_nearly_full_board():
    proofs = set()
    for seed in range(48):
        state = crowded(seed, 1 + seed % 8)
        ratings = ENGINE.ratings(encode(state), state.mover)
        assert sorted(tuple(rating["action"]) for rating in ratings) == empty_points(state)
        for rating in ratings:
            check_line(state, rating)
            assert rating["proof"] == (brute_force(state, rating["action"], len(ratings)) or "draw")
            proofs.add(rating["proof"])
    assert proofs == {"win", "loss", "draw"}


def test_threat_search_agrees_with_brute_force_on_crowded_boards():
    proofs = Counter()
    for seed in range(24):
        state = crowded(seed, 12 + seed % 6)
        for rating in ENGINE.ratings(encode(state), state.mover):
            check_line(state, rating)
            assert rating["proof"] == brute_force(
                state, rating["action"], len(rating["line"]) if rating["proof"] else 6
            )
            proofs[rating["proof"]] += 1
    assert min(proofs["win"], proofs["loss"], proofs[None]) > 10


@pytest.mark.parametrize("seed", range(2))
def test_short_forced_results_agree_with_brute_force_on_open_boards(seed):
    proofs = Counter()
    for state in late_positions(seed):
        for rating in ENGINE.ratings(encode(state), state.mover)[:8]:
            check_line(state, rating)
            if result := brute_force(state, rating["action"], 5):
                assert rating["proof"] == result
                proofs[result] += 1
            elif rating["proof"]:
                assert len(rating["line"]) > 5
    assert proofs.keys() == {"win", "loss"}


def test_a_proof_allows_for_a_counter_four():
    black = [[7, 5], [7, 6], [5, 7], [6, 7], [4, 3], [14, 0]]

    def double_three_against(white):
        state = GAME.start(0, 2, {"opening": [stone for pair in zip(black, white, strict=True) for stone in pair]})
        rating = next(rating for rating in ENGINE.ratings(encode(state), 0) if rating["action"] == [7, 7])
        check_line(state, rating)
        return rating["proof"], len(rating["line"])

    scattered = [[0, 0], [0, 7], [0, 14], [14, 7], [14, 14], [7, 14]]
    assert double_three_against(scattered) == ("win", 5)
    assert double_three_against([[4, 4], [4, 5], [4, 6], *scattered[:3]]) == ("win", 7)


def test_a_move_far_from_the_stones_is_rated_and_blamed():
    state = GAME.start(0, 2, {"opening": [[7, 6], [6, 6], [7, 7], [6, 7], [7, 8]]})
    analysis = ENGINE.analyse(encode(state), [[None, [14, 0]], [[7, 5], None], [None, RESIGN]])
    choice = analysis["steps"][0]["seats"][1]
    assert (choice["played"]["proof"], len(choice["played"]["line"])) == ("loss", 4)
    assert choice["best"]["action"] in ([7, 5], [7, 9])


def test_the_same_request_gets_the_same_answer_after_others():
    state, other = (GAME.start(seed, 2, GAME.series_options(seed)) for seed in (2, 3))

    def ask(state):
        return ENGINE.move(encode(state), state.mover), ENGINE.ratings(encode(state), state.mover)

    first = ask(state)
    assert len(first[1]) >= 6
    assert ask(other) != first
    ask(late_positions(0)[0])
    assert ask(state) == first
