// Estimates who will win, with a neural network of one hidden layer that was trained on self-play.
//
// Each value of each feature has a row of weights, so the first layer only adds rows up. The network looks at the
// position from both sides and takes the difference, so swapping the snakes changes just the sign.
#pragma once

#include "features.h"
#include "weights.h"

class Evaluation {
  public:
    // Fill the rows. Weights are stored for the values 0, 1, 2, 4, 8 and so on, and those between are interpolated.
    void prepare() {
        for (int feature = 0; feature < FEATURES; feature++) {
            for (int knot = 0, low = 0, high = 1; low < FEATURE_RANGE; knot++, low = high, high *= 2) {
                const short *from = FIRST_LAYER[feature][knot], *to = FIRST_LAYER[feature][knot + 1];
                int shift = max(knot - 1, 0);
                for (int value = low; value < high; value++) {
                    Row& row = rows[feature][value];
                    for (int unit = 0; unit < 2 * HIDDEN; unit++) {
                        row.weights[unit] = from[unit] + ((to[unit] - from[unit]) * (value - low) >> shift);
                    }
                }
            }
        }
    }

    // Return the log-odds that side 0 wins, times UNIT.
    int operator()(const Board& board) const {
        Features features;
        describe(board, features);
        Units sums[2] = {};
        for (int feature = 0; feature < FEATURES; feature++) {
            const Row &mine = rows[feature][features[0][feature]], &theirs = rows[feature][features[1][feature]];
            sums[0] += mine.halves[0] + theirs.halves[1];
            sums[1] += theirs.halves[0] + mine.halves[1];
        }
        Units active = __builtin_elementwise_max(sums[0], Units{}) - __builtin_elementwise_max(sums[1], Units{});
        Units weights = __builtin_bit_cast(Units, SECOND_LAYER);
        Products products = __builtin_convertvector(active, Products) * __builtin_convertvector(weights, Products);
        return __builtin_reduce_add(products) / SECOND_LAYER_SCALE;
    }

  private:
    using Units = short __attribute__((vector_size(2 * HIDDEN)));
    using Products = int __attribute__((vector_size(4 * HIDDEN)));

    // What a feature adds to the hidden units of its own side, and to those of the other side.
    union Row {
        Units halves[2];
        short weights[2 * HIDDEN];
    };

    alignas(64) Row rows[FEATURES][FEATURE_RANGE];
};
