// The functions that native.py calls.
#include "gradient.h"

#define EXPORT extern "C" __attribute__((visibility("default")))

EXPORT void set_weights(const WeightsOf<short>* given) { weights = *given; }

EXPORT int choose(const u8* stones, int count, int nodes) {
    Board board = Board::start();
    for (int index = 0; index < count; index++) board.place(stones[index]);
    clear_search();
    return think(board, 0, nodes).move;
}

EXPORT int self_play(u64 seed, int nodes, Sample* samples) { return SelfPlay(seed, nodes, samples).play(); }

EXPORT void add_gradient(const FloatWeights* given, const Sample* samples, int count, FloatWeights* slopes,
                         float* losses) {
    Gradient gradient(*given, *slopes);
    for (int index = 0; index < count; index++) gradient.add(samples[index]);
    gradient.finish();
    losses[0] += gradient.score_loss;
    losses[1] += gradient.move_loss;
}
