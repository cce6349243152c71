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
                for (int shift = 0; shift < 32; shift += 8) sum += lanes_of(weights.shapes[shapes >> shift & 255])[group];
                features.of_colour[colour][group] = sum > 0 ? sum : Lanes{};
            }
        }
        return features;
    }

    static Features total(const Board& board) {
        return Features{}.updated(Board::start(), board, Board::start().empty);
    }

    // Return the total for `after`, which is `before` with one more stone.
    Features updated(const Board& before, const Board& after) const {
        int stone = after.recent[0];
        return updated(before, after, (around.star[stone] & after.empty) | PointSet::of(stone));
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
    Features updated(const Board& before, const Board& after, PointSet points) const {
        Features total = *this;
        points.each([&](int point) {
            Features removed = at(before.shapes[point]), added = at(after.shapes[point]);
            for (int colour = 0; colour < 2; colour++) {
                for (int group = 0; group < GROUPS; group++) {
                    total.of_colour[colour][group] += added.of_colour[colour][group] - removed.of_colour[colour][group];
                }
            }
        });
        return total;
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
inline int evaluate(const Features& total, int mover) {
    int score = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
        int sum = (total.dot(mover, weights.hidden[unit]) >> 9) + weights.hidden_bias[unit];
        score += max(sum, 0) * weights.output[unit];
    }
    return clamp(score >> 9, -MAX_ESTIMATE, MAX_ESTIMATE);
}

// Return the entry of a `distance` table for two points.
template <class Table> auto& by_distance(Table& table, int one, int other) {
    int rows = magnitude(row_of(one) - row_of(other)), columns = magnitude(column_of(one) - column_of(other));
    return table[min(max(rows, columns), FAR)][min(min(rows, columns), FAR)];
}

// Return how likely a move is to be the best, on a logarithmic scale with no fixed zero.
inline int preference(const Board& board, bool threatened, int point) {
    Shapes shapes = board.mover() ? swap_colours(board.shapes[point]) : board.shapes[point];
    int sum = Features::at(shapes).dot(0, weights.policy[threatened]) >> 6;
    for (int age = 0; age < 2; age++) sum += by_distance(weights.distance[age], point, board.recent[age]);
    return sum >> 4;
}
