// A small neural network, learned from self-play, that scores a position and says which moves are likely.
//
// Each empty point has features: the sum of a vector for the shapes in each direction, with negative values set to 0.
// A move's preference is linear in its point's features. The score comes from the features of all points added up,
// through one hidden layer. A stone changes at most 33 points, so that total is updated rather than computed anew.
#pragma once

#include "board.h"

// Half of the features see the shapes as black does, and half as white does, with the same weights.
constexpr int CHANNELS = 16, HIDDEN = 16;
// Distances from a recent stone count as the same from here on.
constexpr int FAR = 5;

// The training program has the same layout in floating point.
template <class Number> struct WeightsOf {
    // For a byte of `Shapes`, with the colour that looks in the low half.
    Number shapes[256][CHANNELS];
    // Wherever there are two sets of channels, the mover's come first.
    Number hidden[HIDDEN][2][CHANNELS], hidden_bias[HIDDEN], output[HIDDEN];
    // For a mover who is free, and for one who is threatened.
    Number policy[2][2][CHANNELS];
    // For each of the last two stones, by how many rows and columns a move is from it.
    Number distance[2][FAR + 1][FAR + 1];
};

alignas(16) inline WeightsOf<short> weights = {
#include "weights.inc"
};

// A score of this much multiplies the odds of winning by 2, and a preference of `BIT` the odds of a move.
constexpr int DOUBLE_ODDS = 128, BIT = 16;
constexpr int MAX_ESTIMATE = 2000;

// Eight numbers that one SIMD instruction works on, and four wider ones.
using Lanes = short __attribute__((vector_size(16), may_alias));
using WideLanes = int __attribute__((vector_size(16)));
constexpr int GROUPS = CHANNELS / 8;

inline const Lanes* lanes_of(const short* numbers) { return reinterpret_cast<const Lanes*>(numbers); }

// The features of one point, or their total over the board less that of the empty board.
struct Features {
    Lanes of_colour[2][GROUPS];

    __attribute__((always_inline)) static Features at(Shapes shapes) {
        Features features;
        for (int colour = 0; colour < 2; colour++, shapes = swap_colours(shapes)) {
            for (int group = 0; group < GROUPS; group++) {
                Lanes sum = {};
                for (int direction = 0; direction < 4; direction++) sum += vector_for(shapes, direction)[group];
                features.of_colour[colour][group] = positive(sum);
            }
        }
        return features;
    }

    static Features total(const Board& board) {
        Features total = {};
        Board::start().empty.each([&](int point) { total.replace(Board::start().shapes[point], board.shapes[point]); });
        return total;
    }

    // Return the total for `after`, which is `before` with one more stone.
    Features updated(const Board& before, const Board& after) const {
        Features total = *this;
        total.replace(before.shapes[after.recent[0]], 0);
        for (int index = 0; index < after.changed_count; index++) {
            auto [point, direction] = after.changed[index];
            total.replace_along(direction, before.shapes[point], after.shapes[point]);
        }
        return total;
    }

    // Return the sum of the products with two sets of weights: for the channels of `colour`, and for the other's.
    __attribute__((always_inline)) int dot(int colour, const short (&factors)[2][CHANNELS]) const {
        WideLanes sums = {};
        for (int side = 0; side < 2; side++) {
            for (int group = 0; group < GROUPS; group++) {
                sums += products(of_colour[colour ^ side][group], lanes_of(factors[side])[group]);
            }
        }
        return sums[0] + sums[1] + sums[2] + sums[3];
    }

  private:
    static const Lanes* vector_for(Shapes shapes, int direction) {
        return lanes_of(weights.shapes[shapes >> 8 * direction & 255]);
    }

    static Lanes positive(Lanes lanes) { return lanes > 0 ? lanes : Lanes{}; }

    // Change one point's share of a total.
    __attribute__((always_inline)) void replace(Shapes before, Shapes after) {
        Features removed = at(before), added = at(after);
        for (int colour = 0; colour < 2; colour++) {
            for (int group = 0; group < GROUPS; group++) {
                of_colour[colour][group] += added.of_colour[colour][group] - removed.of_colour[colour][group];
            }
        }
    }

    // Do the same more quickly, where only one direction has changed.
    __attribute__((always_inline)) void replace_along(int direction, Shapes before, Shapes after) {
        // The order of the directions does not matter, so bring the one that changed to the front.
        auto rotated = [&](Shapes shapes) { return shapes >> 8 * direction | shapes << (-8 * direction & 31); };
        before = rotated(before);
        after = rotated(after);
        for (int colour = 0; colour < 2; colour++, before = swap_colours(before), after = swap_colours(after)) {
            for (int group = 0; group < GROUPS; group++) {
                Lanes same = vector_for(before, 1)[group] + vector_for(before, 2)[group] + vector_for(before, 3)[group];
                of_colour[colour][group] += positive(same + vector_for(after, 0)[group]);
                of_colour[colour][group] -= positive(same + vector_for(before, 0)[group]);
            }
        }
    }

    // Multiply lane by lane, and add the products in pairs.
    static WideLanes products(Lanes one, Lanes other) {
#ifdef __wasm_simd128__
        return __builtin_wasm_dot_s_i32x4_i16x8(one, other);
#else
        using Products = int __attribute__((vector_size(32)));
        Products all = __builtin_convertvector(one, Products) * __builtin_convertvector(other, Products);
        return __builtin_shufflevector(all, all, 0, 1, 2, 3) + __builtin_shufflevector(all, all, 4, 5, 6, 7);
#endif
    }
};

// Return the mover's score. The shifts undo the scales in training/network.py.
inline int evaluate(const Board& board, const Features& total) {
    // Training sees no fuller boards than this. From there the score fades towards a draw.
    constexpr int FEW_POINTS = 85;
    int score = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
        int sum = (total.dot(board.mover(), weights.hidden[unit]) >> 9) + weights.hidden_bias[unit];
        score += max(sum, 0) * weights.output[unit];
    }
    return clamp(score >> 9, -MAX_ESTIMATE, MAX_ESTIMATE) * min(AREA - board.stones, FEW_POINTS) / FEW_POINTS;
}

// Return the entry of a `distance` table for two points.
template <class Table> auto& by_distance(Table& table, int one, int other) {
    int rows = magnitude(row_of(one) - row_of(other)), columns = magnitude(column_of(one) - column_of(other));
    return table[min(max(rows, columns), FAR)][min(min(rows, columns), FAR)];
}

// Says how likely a move is to be the best, on a logarithmic scale with no fixed zero.
class Policy {
  public:
    void clear() {
        Entry dead = entry_for(0);
        for (Entry& entry : cache) entry = dead;
    }

    int preference(const Board& board, bool threatened, int point) {
        Shapes shapes = board.mover() ? swap_colours(board.shapes[point]) : board.shapes[point];
        Entry& entry = cache[shapes * 0x9e3779b1 >> (32 - CACHE_BITS)];
        if (entry.shapes != shapes) entry = entry_for(shapes);
        int sum = entry.preferences[threatened];
        for (int age = 0; age < 2; age++) sum += by_distance(weights.distance[age], point, board.recent[age]);
        return sum >> 4;
    }

  private:
    static constexpr int CACHE_BITS = 12;

    // The same shapes come up again and again. The mover's are in black's place.
    struct Entry {
        Shapes shapes;
        short preferences[2];
    } cache[1 << CACHE_BITS];

    static Entry entry_for(Shapes shapes) {
        Features features = Features::at(shapes);
        auto preference_if = [&](bool threatened) { return short(features.dot(0, weights.policy[threatened]) >> 6); };
        return {shapes, {preference_if(false), preference_if(true)}};
    }
};

inline Policy policy;
