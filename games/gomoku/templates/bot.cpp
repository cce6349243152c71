// A Gomoku bot. move() is called on each of your turns, and what you print goes to your log.
//
//   state.getIntRows("board")  15 rows of 15 numbers: 0 empty, 1 yours, 2 the opponent's
//   state.getPoints("stones")  every stone, with its row and column, in the order played
//   state.getBoolean("black")  whether you are black, who moves first

#include "kob.h"

using kob::gomoku::Point;
using Board = std::vector<std::vector<int>>;

const int DIRECTIONS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
const int WORTH[] = {1, 10, 100, 1000, 100000};

// Add up every five points in a line through this one that the side could still fill.
int worth(const Board& board, int row, int column, int side) {
    int total = 0;
    for (auto [down, right] : DIRECTIONS) {
        for (int first = -4; first <= 0; first++) {
            int own = 0, empty = 0;
            for (int step = first; step < first + 5; step++) {
                int r = row + down * step, c = column + right * step;
                if (r < 0 || r >= 15 || c < 0 || c >= 15) break;
                if (board[r][c] == side) own++;
                if (board[r][c] == 0) empty++;
            }
            if (own + empty == 5) total += WORTH[own];
        }
    }
    return total;
}

// Take the point that does most for your lines and against the opponent's.
Point move(const kob::State& state) {
    Board board = state.getIntRows("board");
    Point best{};
    int most = -1;
    for (int row = 0; row < 15; row++) {
        for (int column = 0; column < 15; column++) {
            if (board[row][column]) continue;
            int score = 2 * worth(board, row, column, 1) + worth(board, row, column, 2);
            if (score > most) {
                best = {row, column};
                most = score;
            }
        }
    }
    return best;
}
