// Chooses the champion's move.
#pragma once

#include "search.h"

// Iterative deepening adds this much depth each time, which is about one step with a choice for each snake.
constexpr int DEEPENING = 6, DEEPEST = 250;

// Search one move of side 0 for its exact value, starting with a narrow window around what is `expected`.
inline Result search_around(Search& search, int move, int depth, int expected) {
    expected = clamp(expected, -BEST_ESTIMATE, BEST_ESTIMATE);
    int alpha = expected, beta = expected;
    for (int width = UNIT / 6;; width *= 3) {
        if (expected <= alpha) alpha = max(expected - width, -PROVEN);
        if (expected >= beta) beta = min(expected + width, PROVEN);
        Result result = search.try_move(move, depth, alpha, beta);
        expected = result.value;
        if (search.stopped() || is_proven(expected) || (alpha < expected && expected < beta)) return result;
    }
}

struct Decision {
    int move, value;
};

// Return the best move against an opponent who sees it. Deepen until the budget is spent or the choice is clear.
inline Decision safest_move(Search& search, Moves moves) {
    int values[4] = {};
    for (int depth = 0; depth <= DEEPEST; depth += DEEPENING) {
        // An unfinished round still counts: it begins with the best move so far, and only a better one displaces it.
        int best = -WIN, lost = 0;
        for (int index = 0; index < moves.count && best < PROVEN; index++) {
            int move = moves.list[index], value = PROVEN;
            if (best > -PROVEN) value = search.try_move(move, depth, best, best + 1).value;
            if (value > best) value = search_around(search, move, depth, max(best, values[moves.list[0]])).value;
            if (search.stopped()) break;
            values[move] = value;
            lost += value < -PROVEN;
            if (value <= best) continue;
            best = value;
            for (int place = index; place > 0; place--) moves.list[place] = moves.list[place - 1];
            moves.list[0] = move;
        }
        if (search.stopped() || is_proven(best) || lost == moves.count - 1) break;
    }
    if (values[moves.list[0]] < -PROVEN) {
        for (int move : moves) {
            if (values[move] > values[moves.list[0]]) return {move, values[move]};
        }
    }
    return {moves.list[0], values[moves.list[0]]};
}

inline Decision decide(Search& search, const Position& position, int seat, int budget) {
    search.board.set_up(position, seat);
    search.draws = Draws::EVEN;
    search.budget = budget;
    Moves moves = search.board.safe_moves(0);
    if (moves.count < 2) return {moves.count ? moves.list[0] : search.board.heading(0), 0};
    return safest_move(search, moves);
}
