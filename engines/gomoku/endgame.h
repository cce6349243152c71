// Solves a board with few empty points exactly, by trying every move. Only this can prove a draw.
#pragma once

#include "table.h"

constexpr int ENDGAME_POINTS = 8;

struct Solution {
    // Above 0 for a win, and higher the sooner it comes. 0 is a draw.
    int score;
    int length;
    u8 moves[ENDGAME_POINTS];
};

inline bool is_endgame(const Board& board) { return AREA - board.stones <= ENDGAME_POINTS; }

// Return the result of a move and the best play after it, which are exact if the score is between `alpha` and `beta`.
inline Solution solve(const Board& board, int move, int alpha = -UNBOUNDED, int beta = UNBOUNDED) {
    if (board.fives[board.mover()].has(move)) return {WIN - board.stones, 1, {u8(move)}};
    Board next = board.after(move);
    Solution reply = {next.full() ? 0 : -UNBOUNDED, 0, {}};
    next.empty.each([&](int point) {
        if (reply.score >= -alpha) return;
        Solution other = solve(next, point, max(-beta, reply.score), -alpha);
        if (other.score > reply.score) reply = other;
    });
    Solution solution = {-reply.score, reply.length + 1, {u8(move)}};
    for (int index = 0; index < reply.length; index++) solution.moves[index + 1] = reply.moves[index];
    return solution;
}
