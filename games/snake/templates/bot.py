# A snake bot. move() is called once a step, and what you print goes to your log.
#
#   state["walls"]     13 rows of 14 numbers, 1 for a wall
#   state["you"]       your cells as [row, column], head first
#   state["opponent"]  the same for the other snake
#   state["grows"]     whether the tails stay where they are on this step

DIRECTIONS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def move(state):
    """Go where there is most room."""
    blocked = [row[:] for row in state["walls"]]
    for snake in (state["you"], state["opponent"]):
        # A tail that moves on leaves its cell free.
        for row, column in snake if state["grows"] else snake[:-1]:
            blocked[row][column] = 1

    head_row, head_column = state["you"][0]
    scores = {}
    for name, (down, right) in DIRECTIONS.items():
        scores[name] = room(blocked, head_row + down, head_column + right, set())
    return max(scores, key=scores.get)


def room(blocked, row, column, seen):
    """Count the free cells that can be reached from this one."""
    if blocked[row][column] or (row, column) in seen:
        return 0
    seen.add((row, column))
    return 1 + sum(room(blocked, row + down, column + right, seen) for down, right in DIRECTIONS.values())
