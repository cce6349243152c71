// Chooses the champion's move.
#pragma once

#include "chance.h"
#include "search.h"

// Iterative deepening adds this much depth each time, which is about one step with a choice for each snake.
constexpr int DEEPENING = 6, DEEPEST = 250;

// Find an exact value by calling `within` with a window around what is `expected`, and wider ones if that fails.
template <class Within> Result search_around(const Search& search, int expected, Within within) {
    expected = clamp(expected, -BEST_ESTIMATE, BEST_ESTIMATE);
    int alpha = expected, beta = expected;
    for (int width = UNIT / 6;; width *= 3) {
        if (expected <= alpha) alpha = max(expected - width, -PROVEN);
        if (expected >= beta) beta = min(expected + width, PROVEN);
        Result result = within(alpha, beta);
        expected = result.value;
        if (search.stopped() || is_proven(expected) || (alpha < expected && expected < beta)) return result;
    }
}

inline Result search_move(Search& search, int move, int depth, int expected) {
    auto within = [&](int alpha, int beta) { return search.try_move(move, depth, alpha, beta); };
    return search_around(search, expected, within);
}

struct Decision {
    int move, value;
};

// Return the best move against an opponent who sees it. Deepen until the budget is spent, or until `enough` says so.
// That is asked after each round, with the number of moves that are not proven lost.
template <class Enough> Decision safest_move(Search& search, Moves moves, Enough enough) {
    int values[4] = {};
    for (int depth = 0; depth <= DEEPEST; depth += DEEPENING) {
        // An unfinished round still counts: it begins with the best move so far, and only a better one displaces it.
        int best = -WIN, lost = 0;
        for (int index = 0; index < moves.count && best < PROVEN; index++) {
            int move = moves.list[index], value = PROVEN;
            if (best > -PROVEN) value = search.try_move(move, depth, best, best + 1).value;
            if (value > best) value = search_move(search, move, depth, max(best, values[moves.list[0]])).value;
            if (search.stopped()) break;
            values[move] = value;
            lost += value < -PROVEN;
            if (value <= best) continue;
            best = value;
            for (int place = index; place > 0; place--) moves.list[place] = moves.list[place - 1];
            moves.list[0] = move;
        }
        if (search.stopped() || is_proven(best) || enough(moves.count - lost)) break;
    }
    // The search may have stopped just after the best move so far was proven lost.
    if (values[moves.list[0]] < -PROVEN) {
        for (int move : moves) {
            if (values[move] > values[moves.list[0]]) return {move, values[move]};
        }
    }
    return {moves.list[0], values[moves.list[0]]};
}

// The value of each pair of safe moves, by side 0's move and side 1's.
struct Payoffs {
    int values[4][4];
};

inline Payoffs search_pairs(Search& search, const Moves& moves, const Moves& answers) {
    Payoffs payoffs = {};
    for (int depth = 0; depth <= DEEPEST; depth += DEEPENING) {
        Payoffs deeper = payoffs;
        for (int move : moves) {
            for (int answer : answers) {
                auto within = [&](int alpha, int beta) { return search.try_step(move, answer, depth, alpha, beta); };
                int& value = deeper.values[move][answer];
                if (!is_proven(value)) value = search_around(search, value, within).value;
                if (search.stopped()) return payoffs;
            }
        }
        payoffs = deeper;
    }
    return payoffs;
}

// Return the best move against an opponent who has to guess it, and who favours the answers that risk least.
// Among moves that lose anyway, that is the one which lasts longest.
inline int boldest_move(Search& search, const Moves& moves, const Moves& answers) {
    Payoffs payoffs = search_pairs(search, moves, answers);
    long long gains[4] = {};
    for (int answer : answers) {
        int assured = CERTAIN;
        for (int move : moves) assured = min(assured, CERTAIN - chance_of(payoffs.values[move][answer]));
        long long likelihood = (assured + 100LL) * (assured + 100) * (assured + 100);
        for (int move : moves) {
            int value = payoffs.values[move][answer];
            gains[move] += likelihood * (value < -PROVEN ? value + WIN : NEVER + 16 * chance_of(value));
        }
    }
    int best = moves.list[0];
    for (int move : moves) {
        if (gains[move] > gains[best]) best = move;
    }
    return best;
}

// Return the champion's move. It visits about `budget` positions on average, and at most twice as many.
inline int decide(Search& search, const Position& position, int seat, int budget) {
    search.board.set_up(position, seat);
    search.draws = Draws::AVOIDED;
    const int most = budget * 3 / 2;
    search.budget = most;
    Moves moves = search.board.safe_moves(0);
    if (moves.count < 2) return moves.count ? moves.list[0] : search.board.heading(0);
    Decision safest = safest_move(search, moves, [&](int candidates) {
        // A round that has begun may run over, since half a round tells little.
        return candidates == 1 || most - search.budget > budget * 3 / 4;
    });
    if (safest.value >= tuning.hopeless) return safest.move;
    // The opponent has a safe move, or this would be a win.
    search.budget = budget / 2;
    return boldest_move(search, moves, search.board.safe_moves(1));
}
