// The engine as a native library, which player.py loads.

#include "../features.h"
#include "../rating.h"

static Search search;

static Position position_of(const int* words, int count) {
    Input input(words, count);
    Position position;
    if (!read_position(input, position)) __builtin_trap();
    return position;
}

static void clear_for(int budget) { search.clear(min(32 - __builtin_clz(budget), Table::MOST_BITS)); }

extern "C" int feature_count() { return FEATURES; }

extern "C" int choose(const int* words, int count, int seat, int budget) {
    clear_for(budget);
    return decide(search, position_of(words, count), seat, budget);
}

// Return the value of the seat's best move, as the analysis finds it.
extern "C" int analyse(const int* words, int count, int seat, int budget) {
    Result results[4];
    clear_for(budget);
    search_all(search, position_of(words, count), seat, budget, results);
    return max(max(results[0].value, results[1].value), max(results[2].value, results[3].value));
}

// One step of a self-play match: the moves, the value that each seat's search found, and whether a move was random.
struct Sample {
    Step step;
    short values[2], explored;
};

// Play a match in which one move in `explore_one_in` is random. Return how many samples it gave.
extern "C" int self_play(const int* words, int count, Word seed, int budget, int explore_one_in, Sample* samples) {
    Position position = position_of(words, count);
    clear_for(16 * budget);
    search.draws = Draws::EVEN;
    for (int index = 0;; index++) {
        Sample& sample = samples[index] = {};
        for (int seat = 0; seat < 2; seat++) {
            search.board.set_up(position, seat);
            search.budget = budget;
            Moves moves = search.board.safe_moves(0);
            if (!moves.count) return index;
            Decision decision = safest_move(search, moves, [](int) { return false; });
            Word random = seed = Board::scramble(seed + 1);
            int move = random % explore_one_in ? decision.move : moves.list[(random >> 32) % moves.count];
            sample.step.moves[seat] = move;
            sample.values[seat] = decision.value;
            sample.explored |= move != decision.move;
        }
        play(position, sample.step);
    }
}

// Write the features of the position before each sample.
extern "C" void describe_match(const int* words, int count, const Sample* samples, int steps, Features* out) {
    Position position = position_of(words, count);
    for (int index = 0; index < steps; index++) {
        search.board.set_up(position, 0);
        describe(search.board, out[index]);
        play(position, samples[index].step);
    }
}
