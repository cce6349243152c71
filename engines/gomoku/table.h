// Scores, and the transposition table that remembers them.
#pragma once

#include "network.h"

// A win in `n` more stones scores WIN - n. The search skips moves, so that is a strong belief and no proof.
constexpr int WIN = 30000, WON = WIN - 2 * AREA, UNBOUNDED = WIN + 1;

class Table {
  public:
    enum Bound : u8 { LOWER = 1, UPPER = 2, EXACT = LOWER | UPPER };

    struct Entry {
        u32 check;
        // A win is counted from this position. `estimate` is the network's score.
        short score, estimate, depth;
        u8 move, bound;

        bool is_won() const { return bound & LOWER && score >= WON; }
        bool is_lost() const { return bound & UPPER && score <= -WON; }
    };

    // The move of an entry that has none. It is not on the board.
    static constexpr u8 NONE = 255;

    void clear() { __builtin_memset(entries, 0, sizeof entries); }

    const Entry* find(const Board& board) const {
        const Entry& entry = entries[board.key % ENTRIES];
        return entry.bound && entry.check == board.key >> 32 ? &entry : nullptr;
    }

    void store(const Board& board, int score, int estimate, int depth, int move, Bound bound) {
        Entry& entry = entries[board.key % ENTRIES];
        // A leaf is cheap to score again, so it pushes out no search.
        if (depth <= 0 && entry.depth > 0) return;
        entry = {u32(board.key >> 32), short(score), short(estimate), short(depth), u8(move), bound};
    }

  private:
    static constexpr int ENTRIES = 1 << 17;
    Entry entries[ENTRIES];
};

inline Table table;
