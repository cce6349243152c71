// Rates each of a seat's four moves, for the analysis.
#pragma once

#include "champion.h"

// Return whether a move that the search values as a draw is one: neither side can lose unless it errs.
inline bool proves_draw(Search& search, int move, int budget) {
    for (Draws draws : (const Draws[]){Draws::WON, Draws::LOST}) {
        search.draws = draws;
        search.budget = budget;
        int value = 0;
        for (int depth = 0; depth <= DEEPEST && !is_proven(value) && !search.stopped(); depth += 2 * DEEPENING) {
            // A window at the end of the scale asks for the proof alone.
            int alpha = draws == Draws::WON ? PROVEN - 1 : -PROVEN;
            value = search.try_move(move, depth, alpha, alpha + 1).value;
        }
        if (search.stopped() || !is_proven(value) || (value > 0) != (draws == Draws::WON)) return false;
    }
    return true;
}

inline Line unpack(const Lines& lines, int first, int seat) {
    Line line = {};
    for (int link = first; link && lines.rest(link); link = lines.rest(lines.rest(link))) {
        Step& step = line.steps[line.length++];
        step.moves[seat] = lines.first_move(link);
        step.moves[1 - seat] = lines.first_move(lines.rest(link));
    }
    return line;
}

inline bool ends_drawn(Position position, const Line& line) {
    for (int index = 0; index < line.length; index++) play(position, line.steps[index]);
    return outcome(position) == DRAWN;
}

// Search all four moves equally deep, each for its exact value.
inline void search_all(Search& search, const Position& position, int seat, int budget, Result (&results)[4]) {
    search.board.set_up(position, seat);
    search.draws = Draws::EVEN;
    search.budget = budget;
    for (Result& result : results) result = {};
    for (int depth = 0; depth <= DEEPEST && !search.stopped(); depth += DEEPENING) {
        Result deeper[4];
        for (int move = 0; move < 4 && !search.stopped(); move++) {
            if (!is_proven(results[move].value)) deeper[move] = search_move(search, move, depth, results[move].value);
            else deeper[move] = results[move];
            // Of an unfinished round, only the proofs are kept.
            if (!search.stopped() && is_proven(deeper[move].value)) results[move] = deeper[move];
        }
        for (int move = 0; move < 4 && !search.stopped(); move++) results[move] = deeper[move];
    }
}

// Write the rating of each move at its own index.
inline void rate_all(Search& search, const Position& position, int seat, int budget, Rating* ratings) {
    Result results[4];
    search_all(search, position, seat, budget, results);
    for (int move = 0; move < 4; move++) {
        int value = results[move].value;
        Rating& rating = ratings[move];
        rating = {move, Proof::NONE, chance_of(value), unpack(search.lines, results[move].line, seat)};
        if (is_proven(value)) {
            rating.proof = value > 0 ? Proof::WIN : Proof::LOSS;
        } else if (value == 0 && ends_drawn(position, rating.line) && proves_draw(search, move, budget / 4)) {
            rating.proof = Proof::DRAW;
            rating.chance = CERTAIN / 2;
        }
    }
}
