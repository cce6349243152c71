// Compares the ratings of moves, and writes them.
#pragma once

#include "game.h"

// Return whether `one` is strictly better: a higher chance, or else a quicker win or a slower loss.
inline bool is_better(const Rating& one, const Rating& other) {
    if (one.chance != other.chance) return one.chance > other.chance;
    if (one.proof == Proof::WIN) return one.line.length < other.line.length;
    return one.proof == Proof::LOSS && one.line.length > other.line.length;
}

// Return how bad a move is beside the best one, or null if it is good.
inline const char* mistake_of(const Rating& move, const Rating& best) {
    int drop = best.chance - move.chance;
    if (drop >= BLUNDER) return "blunder";
    if (drop >= MISTAKE) return "mistake";
    return drop >= INACCURACY || (move.proof == Proof::LOSS && drop >= SLIGHT) ? "inaccuracy" : nullptr;
}

inline void write_move(Json& json, int move) {
    if (move >= 0) write_action(json, move);
    else json.text(move == RESIGN ? "resign" : nullptr);
}

// Write the members of a rating, into an object that is open.
inline void write_rating(Json& json, const Rating& rating) {
    static constexpr const char* PROOFS[] = {nullptr, "win", "loss", "draw"};
    write_move(json.key("action"), rating.move);
    json.key("chance").thousandths(rating.chance).key("proof").text(PROOFS[int(rating.proof)]);
    json.key("line").open('[');
    for (int index = 0; index < rating.line.length; index++) {
        json.open('[');
        for (int move : rating.line.steps[index].moves) write_move(json, move);
        json.close(']');
    }
    json.close(']');
}
