// Describes a position to the network: a few small numbers for each side, mostly about its territory.
#pragma once

#include "territory.h"

// Both sides' sets at once, in the two halves of a SIMD vector.
using TwoWords = Word __attribute__((vector_size(16)));
using TwoSets = Bitboard<TwoWords>;

inline TwoSets pair_of(Cells first, Cells second) {
    return {{first.a, second.a}, {first.b, second.b}, {first.c, second.c}};
}

inline Cells half_of(TwoSets sets, int side) { return {sets.a[side], sets.b[side], sets.c[side]}; }
inline TwoSets twice(Cells cells) { return pair_of(cells, cells); }

inline TwoSets swapped(TwoSets sets) {
    return {{sets.a[1], sets.a[0]}, {sets.b[1], sets.b[0]}, {sets.c[1], sets.c[0]}};
}

constexpr int FEATURES = 26;
// Every feature is below this.
constexpr int FEATURE_RANGE = 128;
using Features = short[2][FEATURES];

// Return how many cells of the owner's tail must go before one of `cells` is free, up to 15.
inline int wait_for(const Board& board, int owner, Cells cells) {
    int wait = 0;
#pragma unroll
    for (int stride = 8; stride; stride /= 2) {
        int longer = min(wait + stride, board.length());
        wait = any(board.rear(owner, longer) & cells) ? wait : longer;
    }
    return wait;
}

// Return the cells of `cells` that have two or more neighbours in `among`, so that a snake can pass through them.
inline TwoSets passable(TwoSets cells, TwoSets among) {
    TwoSets up = among.up(), down = among.down(), left = among.left(), right = among.right();
    return cells & ((up & down) | (left & right) | ((up | down) & (left | right)));
}

// Write the features of side 0 and of side 1.
__attribute__((flatten)) inline void describe(const Board& board, Features& features) {
    int added = 0;
    auto add = [&](int first, int second) {
        features[0][added] = first;
        features[1][added++] = second;
    };
    auto add_count = [&](TwoSets sets) {
        using Bytes = unsigned char __attribute__((vector_size(16)));
        auto bits = [](TwoWords words) { return __builtin_elementwise_popcount(Bytes(words)); };
        TwoWords counts = TwoWords(bits(sets.a) + bits(sets.b) + bits(sets.c));
        // Add each word's bytes up into its lowest.
        for (int shift = 32; shift >= 8; shift /= 2) counts += counts >> shift;
        add(counts[0] % FEATURE_RANGE, counts[1] % FEATURE_RANGE);
    };
    auto add_each = [&](auto feature) { add(feature(0), feature(1)); };
    auto add_waits = [&](TwoSets sets) {
        for (int owner = 0; owner < 2; owner++) {
            add_each([&](int side) { return wait_for(board, side ^ owner, half_of(sets, side)); });
        }
    };

    Flood flood(board);
    flood.run_to(4);
    TwoSets within_4 = twice(flood.reached());
    flood.run_to(8);
    TwoSets within_8 = twice(flood.reached());
    flood.run_to(20);
    TwoSets own = pair_of(flood.territory(0), flood.territory(1)), other = swapped(own);
    TwoSets heads = pair_of(ONLY[board.heads[0]], ONLY[board.heads[1]]);

    // The territory's size: near the head, beside the outer wall, and where the other's borders on it.
    TwoSets contested = own & other.neighbours();
    add_count(own);
    add_count(own & within_4);
    add_count(own & within_8);
    add_count(own & twice(RIM));
    add_count(contested);
    add_count(contested & within_4);

    // Its shape. A snake can turn round and wait in a chamber, which is made of squares of four cells, but not in a
    // corridor, and it can use only one dead end.
    TwoSets upright = own & own.up(), squares = upright & upright.left(), chambers = squares | squares.right();
    chambers |= chambers.down();
    add_count(upright);
    add_count(own & own.left());
    add_count(chambers & within_4);
    add_count(chambers - contested);
    TwoSets through = passable(own, own | heads);
    through = passable(through, through | heads);
    add_count(through & twice(board.free));

    // Its border: the free cells that nobody reaches in time, and the bodies. Then how soon each tail will open it, and
    // what it gains if the snake can wait for that.
    TwoSets later = own | heads, around = later.neighbours() | own;
    add_count((around & twice(board.free)) - own - other);
    add_count(around & pair_of(board.body(0), board.body(1)));
    add_count(around & pair_of(board.body(1), board.body(0)));
    add_waits((own & within_4).neighbours());
    add_waits(chambers.neighbours());
    auto spread_after = [&](int wait) {
        int cells = min(wait, board.length());
        TwoSets open = twice(board.free | board.rear(0, cells) | board.rear(1, cells)) - swapped(later);
        for (int step = 0; step < 3; step++) later |= later.neighbours() & open;
    };
    spread_after(3);
    spread_after(6);
    add_count(later - own);
    spread_after(11);
    add_count(later - own);

    // Where the heads are, and how far the match has come.
    auto from_edge = [](int place, int size) { return min(place, size - 1 - place) - 1; };
    add_each([&](int side) { return from_edge(row_of(board.heads[side]), ROWS); });
    add_each([&](int side) { return from_edge(column_of(board.heads[side]), COLUMNS); });
    int rows_apart = magnitude(row_of(board.heads[0]) - row_of(board.heads[1]));
    int columns_apart = magnitude(column_of(board.heads[0]) - column_of(board.heads[1]));
    add_each([&](int) { return max(rows_apart, columns_apart); });
    add_each([&](int) { return min(rows_apart, columns_apart); });
    add_each([&](int) { return board.length(); });
    add_each([&](int) { return board.steps_played() % 3; });
}
