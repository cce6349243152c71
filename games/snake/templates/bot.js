// A snake bot. move() is called once a step, and what you print goes to your log.
//
//   state.walls     13 rows of 14 numbers, 1 for a wall
//   state.you       your cells as [row, column], head first
//   state.opponent  the same for the other snake
//   state.grows     whether the tails stay where they are on this step

const DIRECTIONS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

// Go where there is most room.
function move(state) {
  const blocked = state.walls;
  for (const snake of [state.you, state.opponent]) {
    // A tail that moves on leaves its cell free.
    for (const [row, column] of state.grows ? snake : snake.slice(0, -1)) {
      blocked[row][column] = 1;
    }
  }

  const [row, column] = state.you[0];
  let best = "up";
  let bestScore = 0;
  for (const [name, [down, right]] of Object.entries(DIRECTIONS)) {
    const score = room(blocked, row + down, column + right, new Set());
    if (score > bestScore) {
      best = name;
      bestScore = score;
    }
  }
  return best;
}

// Count the free cells that can be reached from this one.
function room(blocked, row, column, seen) {
  const cell = `${row},${column}`;
  if (blocked[row][column] || seen.has(cell)) {
    return 0;
  }
  seen.add(cell);
  let count = 1;
  for (const [down, right] of Object.values(DIRECTIONS)) {
    count += room(blocked, row + down, column + right, seen);
  }
  return count;
}
