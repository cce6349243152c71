// A Gomoku bot. move() is called on each of your turns, and what you print goes to your log.
//
//   state.board   15 rows of 15 numbers: 0 empty, 1 yours, 2 the opponent's
//   state.stones  every stone as [row, column], in the order played
//   state.black   whether you are black, who moves first

const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];
const WORTH = [1, 10, 100, 1000, 100000];

// Take the point that does most for your lines and against the opponent's.
function move({ board }) {
  let best, most = -1;
  for (let row = 0; row < 15; row++) {
    for (let column = 0; column < 15; column++) {
      if (board[row][column]) continue;
      const score = 2 * worth(board, row, column, 1) + worth(board, row, column, 2);
      if (score > most) [best, most] = [[row, column], score];
    }
  }
  return best;
}

// Add up every five points in a line through this one that the side could still fill.
function worth(board, row, column, side) {
  let total = 0;
  for (const [down, right] of DIRECTIONS) {
    for (let first = -4; first <= 0; first++) {
      let own = 0, empty = 0;
      for (let step = first; step < first + 5; step++) {
        const stone = board[row + down * step]?.[column + right * step];
        if (stone === side) own++;
        if (stone === 0) empty++;
      }
      if (own + empty === 5) total += WORTH[own];
    }
  }
  return total;
}
