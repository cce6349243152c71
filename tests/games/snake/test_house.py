"""Snake's built-in bots."""

import json
from string import ascii_lowercase, ascii_uppercase

import pytest

from games.series import seed_and_seat
from games.snake.board import COLUMNS, ROWS, neighbour, write_walls
from games.snake.game import Snake
from games.snake.house import easy, hard, medium
from games.snake.house.hard.bitboard import BIT, index_of, open_cells
from games.snake.house.hard.territory import HORIZON, divide
from games.snake.house.hard.timetable import LENGTH, Timetable
from games.snake.rules import Position, advance, grows

UP, RIGHT, DOWN, LEFT = range(4)
GAME = Snake()
GROWING, SLIDING = 31, 32
every_bot = pytest.mark.parametrize("bot", GAME.house_bots.values(), ids=GAME.house_bots)


def drawn(picture, step=SLIDING):
    """Parse a picture without the outer wall. Our snake is a, b, c... from the head, and the opponent A, B, C..."""
    marks = {(r, c): mark for r, row in enumerate(picture.split(), 1) for c, mark in enumerate(row, 1) if mark != "#"}
    walls = tuple(tuple(int((r, c) not in marks) for c in range(COLUMNS)) for r in range(ROWS))
    cells = {mark: cell for cell, mark in marks.items()}
    you, opponent = (
        tuple(cells[mark] for mark in side if mark in cells) for side in (ascii_lowercase, ascii_uppercase)
    )
    assert len(you) == len(opponent), "no game has snakes of different lengths"
    assert sum(you[0] + opponent[0]) % 2, "no game has both heads on one colour"
    return Position(walls, write_walls(walls), (you, opponent), ("0" * (step - 1),) * 2)


def answer(bot, position, seat=0):
    return bot(GAME.bot_input(position, seat))


def play(position, first, second):
    """Play a game between two bots, and return all its positions."""
    positions = [position]
    while not GAME.result(position):
        position = advance(position, answer(first, position), answer(second, position, 1))
        positions.append(position)
    return positions


def game_of(index, first, second):
    """Play game `index` of a series, and return the first bot's place and the second's."""
    seed, seat = seed_and_seat(5, index)
    seated = (second, first) if seat else (first, second)
    places = GAME.result(play(GAME.start(seed, 2, {}), *seated)[-1]).places
    return places[seat], places[1 - seat]


def beats_every_defence(position, steps):
    if result := GAME.result(position):
        return result.places == (1, 2)
    ours = answer(hard.move, position)
    return steps > 0 and all(beats_every_defence(advance(position, ours, reply), steps - 1) for reply in range(4))


def is_safe(position, ours, steps):
    """Whether, after this move, we can avoid losing for so many steps whatever the opponent does."""

    def holds(after):
        if result := GAME.result(after):
            return result.places[0] == 1
        return steps == 1 or any(is_safe(after, following, steps - 1) for following in range(4))

    return all(holds(advance(position, ours, reply)) for reply in range(4))


def last_possible_step(position, opponent):
    """Return the latest step that we can reach, by trying every sequence of our moves."""
    if any(position.causes):
        return position.steps
    reply = answer(opponent, position, 1)
    return max(last_possible_step(advance(position, ours, reply), opponent) for ours in range(4))


@pytest.fixture(scope="module")
def long_game():
    games = (play(GAME.start(seed, 2, {}), medium.move, medium.move) for seed in range(10))
    return max(games, key=len)[:-1]


def test_hard_finds_a_forced_win():
    picture = """
        ....ABEFGHIJ
        ....#CD#....
        .#.#.##.#.#.
        ..a.........
        #.b........#
        ..c.........
        #.d........#
        ..e.........
        .#f#.##.#.#.
        ..g.#..#....
        jih.........
    """
    assert beats_every_defence(drawn(picture, step=10), steps=7)


def test_hard_keeps_out_of_a_trap():
    picture = """
        ..#.#..#.#..
        .....hgfedc.
        .....i....b.
        ....#j.#..a.
        ..##.k..##A.
        ...nmlLMN.B.
        ..##..K.##C.
        ....#.J#FED.
        ......IHG...
        ............
        ..#.#..#.#..
    """
    position = drawn(picture, step=22)
    safe = [ours for ours in range(4) if is_safe(position, ours, steps=6)]
    assert is_safe(position, RIGHT, steps=3), "the trap should not show at once"
    assert safe == [LEFT] == [answer(hard.move, position)]


@pytest.mark.parametrize(("step", "expected"), [(SLIDING, DOWN), (GROWING, LEFT)])
def test_hard_follows_its_tail_unless_the_tail_stays(step, expected):
    picture = """
        ..abc#######
        ##fed#######
        ##...#######
        ############
        .ABCDEF.....
        ............
        ............
    """
    assert answer(hard.move, drawn(picture, step)) == expected


def test_hard_fills_a_pocket_as_well_as_it_can_be_filled():
    picture = """
        #.#.########
        ###..#######
        ....abcdefgh
        .....#######
        .#...#######
        ############
        ............
        ............
        .....ABCDEFG
        ...........H
        ............
    """
    position = drawn(picture, step=30)
    end = play(position, hard.move, medium.move)[-1]
    assert end.causes[1] is None
    assert end.steps == last_possible_step(position, medium.move) > position.steps + 15


def test_hard_takes_a_draw_rather_than_a_loss():
    position = drawn("""
        .#####
        abcd##
        .#####
        .#####
        ######
        DCBA..
    """)
    assert GAME.result(play(position, hard.move, medium.move)[-1]).places == (1, 1)


def test_the_timetable_frees_cells_when_the_rules_do(long_game):
    for start in (0, 5, 9, 10, 11, 12, 30):
        now, *later = long_game[start : start + LENGTH]
        timetable = Timetable(*([index_of(cell) for cell in body] for body in now.bodies), now.steps + 1)
        for ahead, (before, after) in enumerate(zip([now, *later], later, strict=False)):
            tails = sum(BIT[index_of(body[-1])] for body in before.bodies)
            assert timetable.freed[ahead] == (0 if grows(after.steps) else tails)
            timetable.enter(ahead, sum(BIT[index_of(body[0])] for body in after.bodies))


def test_one_flood_divides_the_board_as_a_flood_for_each_snake_would(long_game):
    for position in long_game:
        bodies = [list(body) for body in position.bodies]
        you, opponent = ([index_of(cell) for cell in body] for body in bodies)
        freed = Timetable(you, opponent, position.steps + 1).freed[:HORIZON]
        found = divide(you[0], opponent[0], open_cells(position.walls, you + opponent), freed)

        free = {(r, c) for r in range(ROWS) for c in range(COLUMNS) if not position.walls[r][c]}
        free -= {*bodies[0], *bodies[1]}
        fronts, owned = [{body[0]} for body in bodies], [{body[0]} for body in bodies]
        for step in range(position.steps + 1, position.steps + 1 + HORIZON):
            free |= {body.pop() for body in bodies if body and not grows(step)}
            fronts = [{neighbour(cell, way) for cell in front for way in range(4)} & free for front in fronts]
            free -= fronts[0] | fronts[1]
            owned = [cells | front for cells, front in zip(owned, fronts, strict=True)]
        assert found == tuple(sum(BIT[index_of(cell)] for cell in cells) for cells in owned)


@every_bot
def test_an_answer_depends_on_the_state_alone_whether_in_lists_or_tuples(bot, long_game):
    states = [GAME.bot_input(position, seat) for position in long_game[::12] for seat in (0, 1)]
    as_lists = json.loads(json.dumps(states))
    answers = [bot(state) for state in states]
    assert [bot(state) for state in reversed(as_lists)] == answers[::-1]
    assert as_lists == json.loads(json.dumps(states))
    assert len(set(answers)) > 1


@every_bot
def test_a_bot_takes_its_only_way_out_even_into_a_dead_end(bot):
    assert answer(bot, drawn(".abc ###. CBA. ....")) == LEFT


@every_bot
@pytest.mark.parametrize(
    "picture",
    ["abc. ###. .ABC", "cbaABC", ".a.## #b### #c### #CBA.", ".a.# .b.# #c## #ABC"],
    ids=["shut in", "head to head", "two dead ends", "opponent shut in"],
)
def test_a_bot_answers_with_a_move_when_either_snake_is_doomed(bot, picture):
    position = drawn(picture)
    assert GAME.check(position, 0, answer(bot, position)) is None


def test_medium_is_well_above_easy():
    assert sum(game_of(index, medium.move, easy.move) == (1, 2) for index in range(60)) >= 51


@pytest.mark.parametrize("index", range(2))
def test_hard_beats_medium_from_either_seat(index):
    assert game_of(index, hard.move, medium.move) == (1, 2)
