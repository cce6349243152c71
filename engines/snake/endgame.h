// Proves a win when one snake is shut in, by searching each snake's moves alone, which sees much further.
//
// The other's moves can only shorten a snake's life, so its longest walk alone is the most that it can last. If the
// other has a longer walk that keeps off every cell which the first could ever enter, nothing can stop that walk. Both
// walks follow the timetable, so a tail that opens the pocket in time is seen.
#pragma once

#include "board.h"
#include "table.h"

// A search for one snake's longest walk.
class Walk {
  public:
    int length = 0, visits = 0;
    unsigned char moves[LONGEST];
    // Every cell that the search has entered.
    Cells entered = {};

    // Stop on reaching `goal` steps, or after `budget` positions.
    Walk(Board& board, int side, Cells forbidden, int goal, int budget)
        : board(board), forbidden(forbidden), goal(goal), budget(budget) {
        extend(board.heads[side], 0);
    }

    // Whether every walk was tried, so that none is longer.
    bool is_longest() const { return length < goal && visits < budget; }

  private:
    Board& board;
    Cells forbidden;
    int goal, budget;
    unsigned char path[LONGEST];

    void extend(int head, int steps) {
        visits++;
        if (steps > length) {
            length = steps;
            __builtin_memcpy(moves, path, sizeof path);
        }
        int time = board.now + steps;
        for (int move = 0; move < 4 && length < goal && visits < budget; move++) {
            int cell = head + OFFSETS[move], free_from = board.free_from[cell];
            if (free_from > time || any(forbidden & ONLY[cell])) continue;
            entered |= ONLY[cell];
            path[steps] = move;
            board.free_from[cell] = board.free_again(time);
            extend(cell, steps + 1);
            board.free_from[cell] = free_from;
        }
    }
};

// Try to prove that `loser` runs out of moves first. Return the result for side 0, or a value of 0 if that fails.
// Each walk may visit `budget` positions, which are added to `visits`.
inline Result prove_shut_in(Board& board, int loser, int budget, Lines& lines, int& visits) {
    constexpr int LONGEST_PROOF = 32;
    Walk losing(board, loser, {}, LONGEST_PROOF, budget);
    visits += losing.visits;
    if (!losing.is_longest()) return {};
    int steps = losing.length + 1;
    Walk winning(board, 1 - loser, losing.entered, steps, budget);
    visits += winning.visits;
    if (winning.length < steps) return {};

    // The loser crashes whichever way it goes, so it goes straight on.
    losing.moves[steps - 1] = steps > 1 ? losing.moves[steps - 2] : 0;
    int line = 0;
    for (int step = steps - 1; step >= 0; step--) {
        line = lines.prepend((loser ? losing : winning).moves[step], line);
        line = lines.prepend((loser ? winning : losing).moves[step], line);
    }
    return {loser ? WIN - steps : steps - WIN, line};
}
