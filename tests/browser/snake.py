"""Helpers for playing snake. Moves are planned from the match that a page was sent, since maps are random."""

from playwright.sync_api import expect

from games.snake.board import neighbour

ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]
WASD = ["KeyW", "KeyD", "KeyS", "KeyA"]


def _routes(walls, path, steps, crash):
    if not steps:
        yield []
        return
    for move in range(4):
        row, column = cell = neighbour(path[-1], move)
        if cell not in path and bool(walls[row][column]) == (crash and steps == 1):
            yield from ([move, *rest] for rest in _routes(walls, [*path, cell], steps - 1, crash))


def _plan(match, steps, crash):
    start = tuple(match["view"]["snakes"][match["seat"]][0])
    return next(_routes(match["scene"]["walls"], [start], steps, crash), None)


def safe_route(match, steps):
    """Plan moves that hit nothing. The snakes start too far apart to meet within ten steps."""
    return _plan(match, steps, crash=False)


def fatal_route(match, fewest_steps):
    """Plan moves that end in a wall."""
    return next(filter(None, (_plan(match, steps, crash=True) for steps in range(fewest_steps, 11))))


def await_turn(visitor, step):
    expect(visitor.page.locator(".clock")).to_contain_text(f"Step {step}Your move")


def steer(visitor, step, move, keys=ARROWS):
    await_turn(visitor, step)
    visitor.page.keyboard.press(keys[move])


def start_practice(visitor):
    """Start a match against the medium house bot, which does not trap itself in the first steps."""
    earlier = len(visitor.messages("match"))
    visitor.button("Medium").click()
    return visitor.wait_for("match", earlier + 1)
