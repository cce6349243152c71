// The network of network.h in floating point, with back-propagation. Scores and preferences are in bits.
#pragma once

#include "self_play.h"

using FloatWeights = WeightsOf<float>;

// Adds up the gradient of the cross-entropy of the score and of the best move, over samples.
class Gradient {
  public:
    float score_loss = 0, move_loss = 0;

    Gradient(const FloatWeights& weights, FloatWeights& slopes) : weights(weights), slopes(slopes) {
        Board::start().empty.each([&](int point) { empty_total += features_at(Board::start().shapes[point]); });
    }

    void add(const Sample& sample) {
        Board board = sample.board();
        Vector total = -empty_total;
        board.empty.each([&](int point) {
            shapes[point] = board.mover() ? swap_colours(board.shapes[point]) : board.shapes[point];
            total += features[point] = features_at(shapes[point]);
        });
        Vector total_slope = score_slope(total * TOTAL_SCALE, sample.target) * TOTAL_SCALE;
        empty_slope -= total_slope;

        float move_slopes[POINTS] = {};
        // Where every move loses, the best one means little.
        if (sample.score > -WON) add_move_slopes(board, sample.best_move, move_slopes);
        Vector move_weights = vector(weights.policy[board.threatened()]);
        board.empty.each([&](int point) {
            propagate(shapes[point], features[point], total_slope + move_weights * move_slopes[point]);
        });
    }

    // Add the share of the empty board, which is taken off every total.
    void finish() {
        Board::start().empty.each([&](int point) {
            Shapes shapes = Board::start().shapes[point];
            propagate(shapes, features_at(shapes), empty_slope);
        });
    }

  private:
    static constexpr float TOTAL_SCALE = 1.0f / 8, MOVE_WEIGHT = 0.1;

    // The features of one point: the mover's channels, and then the other's.
    struct Vector {
        float values[2 * CHANNELS] = {};

        template <class Change> Vector mapped(Change change) const {
            Vector result;
#pragma GCC unroll 8
            for (int index = 0; index < 2 * CHANNELS; index++) result.values[index] = change(values[index], index);
            return result;
        }
        Vector operator*(float factor) const { return mapped([&](float value, int) { return value * factor; }); }
        Vector operator-() const { return *this * -1; }
        Vector operator+(const Vector& other) const {
            return mapped([&](float value, int index) { return value + other.values[index]; });
        }
        void operator+=(const Vector& other) { *this = *this + other; }
        void operator-=(const Vector& other) { *this += -other; }
        float dot(const Vector& other) const {
            float sum = 0;
            for (int index = 0; index < 2 * CHANNELS; index++) sum += values[index] * other.values[index];
            return sum;
        }
    };

    const FloatWeights& weights;
    FloatWeights& slopes;
    Vector empty_total, empty_slope, features[POINTS];
    Shapes shapes[POINTS];

    static const Vector& vector(const float (&halves)[2][CHANNELS]) { return reinterpret_cast<const Vector&>(halves); }
    static Vector& vector(float (&halves)[2][CHANNELS]) { return reinterpret_cast<Vector&>(halves); }

    Vector features_at(Shapes shapes) const {
        Vector result;
        for (int side = 0; side < 2; side++, shapes = swap_colours(shapes)) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                float sum = 0;
                for (int shift = 0; shift < 32; shift += 8) sum += weights.shapes[shapes >> shift & 255][channel];
                result.values[side * CHANNELS + channel] = std::fmax(sum, 0.0f);
            }
        }
        return result;
    }

    void propagate(Shapes shapes, const Vector& features, const Vector& slope) {
        Vector passed = slope.mapped([&](float value, int index) { return features.values[index] > 0 ? value : 0; });
        for (int side = 0; side < 2; side++, shapes = swap_colours(shapes)) {
            for (int shift = 0; shift < 32; shift += 8) {
                float* row = slopes.shapes[shapes >> shift & 255];
                const float* half = passed.values + side * CHANNELS;
                for (int channel = 0; channel < CHANNELS; channel++) row[channel] += half[channel];
            }
        }
    }

    // Return the slope of the score's loss for the hidden layer's input.
    Vector score_slope(const Vector& input, float target) {
        float hidden[HIDDEN], bits = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            hidden[unit] = std::fmax(input.dot(vector(weights.hidden[unit])) + weights.hidden_bias[unit], 0.0f);
            bits += hidden[unit] * weights.output[unit];
        }
        float chance = chance_from_bits(std::fmin(std::fmax(bits, -20.0f), 20.0f));
        score_loss -= target * std::log2(chance) + (1 - target) * std::log2(1 - chance);
        Vector slope;
        for (int unit = 0; unit < HIDDEN; unit++) {
            if (hidden[unit] <= 0) continue;
            float unit_slope = (chance - target) * weights.output[unit];
            slopes.output[unit] += (chance - target) * hidden[unit];
            slopes.hidden_bias[unit] += unit_slope;
            vector(slopes.hidden[unit]) += input * unit_slope;
            slope += vector(weights.hidden[unit]) * unit_slope;
        }
        return slope;
    }

    // Set the slope of the best move's loss for each candidate's preference.
    void add_move_slopes(const Board& board, int best_move, float* move_slopes) {
        PointSet moves = candidates(board);
        bool threatened = board.threatened();
        float odds[POINTS], sum = 0;
        moves.each([&](int point) {
            float bits = features[point].dot(vector(weights.policy[threatened]));
            for (int age = 0; age < 2; age++) bits += by_distance(weights.distance[age], point, board.recent[age]);
            sum += odds[point] = std::exp2(std::fmin(bits, 100.0f));
        });
        move_loss -= std::log2(odds[best_move] / sum);
        moves.each([&](int point) {
            float slope = move_slopes[point] = MOVE_WEIGHT * (odds[point] / sum - (point == best_move));
            vector(slopes.policy[threatened]) += features[point] * slope;
            for (int age = 0; age < 2; age++) by_distance(slopes.distance[age], point, board.recent[age]) += slope;
        });
    }
};
