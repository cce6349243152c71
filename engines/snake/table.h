// What a search remembers: values, the lines that lead to them, and the transposition table.
#pragma once

#include "cells.h"

// An estimate is the log-odds of winning, times UNIT. It is odd, so that it is never taken for a draw, which is 0.
constexpr int UNIT = 256, BEST_ESTIMATE = 4001;
// A win in n steps is worth WIN - n, which is above PROVEN.
constexpr int WIN = 10'000, PROVEN = 9'000;

constexpr bool is_proven(int value) { return magnitude(value) > PROVEN; }

// Lines of moves, side 0's and side 1's in turn, as linked lists that share their ends. A line is the index of its
// first link, and 0 is the empty line. Links never change, so a proof keeps its line whatever the table forgets.
class Lines {
  public:
    void clear() { used = 1; }
    bool half_full() const { return used > CAPACITY / 2; }
    // A search stops then, and the links that are left are enough for it to return.
    bool full() const { return used > CAPACITY - CAPACITY / 8; }
    int first_move(int line) const { return links[line] % 4; }
    int rest(int line) const { return links[line] / 4; }

    int prepend(int move, int line) {
        links[used] = line * 4 + move;
        return used++;
    }

  private:
    static constexpr int CAPACITY = 1 << 23;
    int used;
    unsigned links[CAPACITY];
};

// A value for the side that moves, and the line that gives it. A mere bound has no line unless it is proven.
struct Result {
    int value, line;
};

enum Bound : unsigned char { AT_LEAST = 1, AT_MOST = 2, EXACT = AT_LEAST | AT_MOST };

struct Entry {
    Word key;
    int line;
    short value;
    unsigned char depth, bound : 2, move : 2;
};

class Table {
  public:
    // Forget everything, and use 2 to the power of `bits` entries. A small table is quicker to clear and to read.
    void clear(int bits) {
        mask = (1 << bits) - 1;
        __builtin_memset(entries, 0, sizeof(Entry) << bits);
    }

    const Entry* find(Word key) const {
        const Entry* pair = &entries[key & mask & ~1];
        return pair[0].key == key ? &pair[0] : pair[1].key == key ? &pair[1] : nullptr;
    }

    // Of each pair of entries, the first keeps what took most work, and the second what is newest.
    void store(const Entry& entry) {
        Entry* pair = &entries[entry.key & mask & ~1];
        pair[pair[0].key != entry.key && pair[0].depth > entry.depth] = entry;
    }

    static constexpr int MOST_BITS = 18;

  private:
    Word mask;
    alignas(64) Entry entries[1 << MOST_BITS];
};

// Recent estimates, since each round of deepening asks again for those of the last. No proof rests on an estimate, so
// a short part of the key is check enough.
class Estimates {
  public:
    void clear(int bits) {
        mask = (1 << min(bits, MOST_BITS)) - 1;
        __builtin_memset(slots, 0, sizeof(Slot) * (mask + 1));
    }

    template <class Compute> int get(Word key, Compute compute) {
        Slot& slot = slots[key & mask];
        unsigned short check = key >> 48 | 1;
        if (slot.check != check) slot = {check, short(compute())};
        return slot.value;
    }

  private:
    static constexpr int MOST_BITS = 16;

    struct Slot {
        unsigned short check;
        short value;
    };

    Word mask;
    Slot slots[1 << MOST_BITS];
};
