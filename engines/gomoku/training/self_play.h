// Plays the engine against itself, and keeps the positions to learn from.
#pragma once

#include <cmath>

#include "../champion.h"

// A game that gets this long is counted as a draw.
constexpr int LONGEST_GAME = 140;

// native.py has the same layout.
struct Sample {
    u8 stones[LONGEST_GAME], count, best_move;
    short score;
    // The chance that the network should give the mover, and how the game ended for them (below 0 if not played out).
    float target, result;

    Board board() const {
        Board board = Board::start();
        for (int index = 0; index < count; index++) board.place(stones[index]);
        return board;
    }
};

inline float chance_from_bits(float bits) { return 1 / (1 + std::exp2(-bits)); }

class SelfPlay {
  public:
    SelfPlay(u64 seed, int nodes, Sample* samples) : state(scramble(seed)), nodes(nodes), samples(samples) {}

    // Play one game, and return the number of samples, which is at most twice LONGEST_GAME.
    int play() {
        clear_search();
        open();
        float result = 0.5;
        while (board.stones < LONGEST_GAME - 1) {
            if (board.fives[board.mover()].any()) {
                result = board.waiter();
                break;
            }
            ScoredMove best = search(board, true);
            // The search scores many positions after poor moves, so the network has to know those too.
            if (magnitude(best.score) < WON && !board.fives[board.waiter()].any() && below(3) == 0) {
                search(board.after(game.stones[board.stones] = plausible_move()), false);
            }
            place(best.move);
        }
        blend_targets(result);
        return count;
    }

  private:
    // How much of a position's target comes from the later positions of its game.
    static constexpr float LAMBDA = 0.7;

    u64 state;
    int nodes, count = 0;
    Sample *samples, game = {};
    Board board = Board::start();

    int below(int limit) { return scramble(state++) % limit; }

    void place(int point) {
        game.stones[board.stones] = point;
        board.place(point);
    }

    // Scatter a few stones, mostly around the centre.
    void open() {
        int row = SIZE / 2, column = SIZE / 2, reach = 2 + below(3);
        if (below(3) == 0) row = below(SIZE), column = below(SIZE);
        for (int stones = 2 + below(5); board.stones < stones;) {
            int down = row - reach + below(2 * reach + 1), across = column - reach + below(2 * reach + 1);
            if (min(down, across) < 0 || max(down, across) >= SIZE) continue;
            if (board.empty.has(point_at(down, across))) place(point_at(down, across));
        }
    }

    int plausible_move() {
        PointSet moves = candidates(board);
        MovePicker picker(board, moves);
        for (int skipped = below(min(moves.count(), 16)); skipped; skipped--) picker.next();
        return picker.next();
    }

    // Search a position, and keep it unless a real search would never ask the network about it.
    ScoredMove search(const Board& position, bool played_out) {
        ScoredMove best = think(position, below(1 << 30), nodes);
        int spent = 0;
        bool is_plain = candidates(position).count() == 1 || position.fives[position.waiter()].any() ||
                        position.open_fours[position.mover()].any() || win_by_fours(position, spent).length;
        if (is_plain) return best;
        Sample& sample = samples[count++] = game;
        sample.count = position.stones;
        sample.best_move = best.move;
        sample.score = best.score;
        sample.target = chance_from_bits(float(best.score) / DOUBLE_ODDS);
        sample.result = played_out ? 0 : -1;
        return best;
    }

    // Mix each search's chance with what followed, as in TD(lambda). `result` is black's.
    void blend_targets(float result) {
        float later = result;
        for (int index = count - 1; index >= 0; index--) {
            Sample& sample = samples[index];
            if (sample.result < 0) continue;
            auto for_mover = [&](float chance) { return sample.count % 2 ? 1 - chance : chance; };
            if (magnitude(sample.score) < WON) sample.target += LAMBDA * (for_mover(later) - sample.target);
            sample.result = for_mover(result);
            later = for_mover(sample.target);
        }
    }
};
