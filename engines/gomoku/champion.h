// Chooses a move, searching deeper and deeper until the nodes are spent.
#pragma once

#include "search.h"

// While there are fewer stones than this, the seed chooses among moves that are about as good.
constexpr int VARIED_STONES = 6;

// `nodes` is what an ordinary move may take. One that is in doubt takes more, and a forced one none.
inline ScoredMove think(const Board& board, int seed, int nodes) {
    PointSet moves = candidates(board);
    if (moves.count() == 1) return {moves.first(), 0};
    Search search(board);
    if (board.stones < VARIED_STONES) search.noise_seed = scramble(seed) ^ board.key;
    ScoredMove best;
    int steady = 0, decided = 0;
    for (int depth = MOVE_COST; depth <= MAX_DEPTH; depth += MOVE_COST) {
        ScoredMove earlier = best;
        best = search.best_of(moves, depth, earlier);
        search.node_limit = 3 * nodes;
        steady = best.move == earlier.move && best.score > earlier.score - DOUBLE_ODDS / 2 ? steady + 1 : 0;
        // Look a little further after a win or a loss is seen, for a quicker win or a way out.
        decided = magnitude(best.score) >= WON ? decided + 1 : 0;
        if (decided > 2 || search.nodes > nodes / 16 * (18 - 2 * min(steady, 5))) break;
    }
    return best;
}
