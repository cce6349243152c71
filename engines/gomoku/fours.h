// Looks for a win by continuous fours (VCF), in which each of the opponent's moves is forced.
#pragma once

#include "board.h"

struct WinByFours {
    // How many stones both sides place, up to the five. It is 0 if no win was found.
    int length = 0;
    int move = NO_POINT;
};

// Try the mover's fours at `points`, and then only fours in line with the one before. So it misses a few wins, but
// those that it finds are real. Neither colour can make five, nor the mover an open four.
inline WinByFours win_by_fours(const Board& board, PointSet points, int depth, int& nodes_left) {
    int attacker = board.mover();
    for (points = points & board.fours[attacker]; points.any() && nodes_left > 0;) {
        int point = points.first();
        points.remove(point);
        // A four that builds nothing in another direction leads nowhere.
        if (count_at_least(board.shapes[point], attacker, THREE) < 2) continue;
        nodes_left--;
        Board next = board.after(point);
        next.place(next.fives[attacker].first());
        PointSet followers = around.star[point];
        if (const PointSet& counters = next.fives[1 - attacker]; counters.any()) {
            // The block made a four, so the next four has to block that in turn.
            if (counters.count() > 1) continue;
            followers = counters;
            if (next.open_fours[attacker].has(counters.first())) return {5, point};
        } else if (next.open_fours[attacker].any()) {
            return {5, point};
        }
        if (depth == 1) continue;
        if (int length = win_by_fours(next, followers, depth - 1, nodes_left).length) return {length + 2, point};
    }
    return {};
}

// Try all of the mover's fours, and add the work to `nodes`.
inline WinByFours win_by_fours(const Board& board, int& nodes) {
    constexpr int MAX_FOURS = 8, MAX_NODES = 200;
    int nodes_left = MAX_NODES;
    WinByFours win = win_by_fours(board, board.empty, MAX_FOURS, nodes_left);
    nodes += MAX_NODES - nodes_left;
    return win;
}
