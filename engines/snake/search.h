// Alpha-beta search over both snakes' moves.
//
// The snakes move at once, but here the opponent sees our move first, so what we find holds whatever they do.
//
// Proofs are sound although the search prunes. A pruned move counts with an estimate, never as lost, and the window
// stays within PROVEN. So a proven win always ends the search of its position, and a proven loss means that every move
// lost.
#pragma once

#include "endgame.h"

// The tools in training/ build the engine with other evaluations and other tunings.
#ifndef EVALUATION
#define EVALUATION "network.h"
#endif
#ifndef TUNING
#define TUNING
#endif
#include EVALUATION

// The search's settings, which training/sprt.py can compare.
// Depth is spent by the number of moves to choose from, so narrow lines are searched further.
struct Tuning {
    int cost_of_choice[5] = {0, 1, 4, 6, 6};
    // A position is not searched if its estimate is outside the window by this margin, and more for each unit of depth.
    int margin = 75, margin_per_depth = 11, deepest_pruning = 50;
    // Moves after the first are tried with less depth first: this many sixteenths less.
    int reduction = 3, shallowest_reduction = 16;
    // The estimate and the depth from which a snake may be shut in, and the walks' budget for each unit of depth.
    int shut_in_estimate = 3 * UNIT, shut_in_depth = 16, walk_budget = 6;
    // The champion counts a draw as this much below even, and gambles once its value is below the other number.
    int contempt = UNIT / 2, hopeless = -UNIT;
};

constexpr Tuning tuning = {TUNING};

// What a draw is worth to side 0. A draw is proven by a win if draws are WON, and a loss if they are LOST.
enum class Draws { EVEN, AVOIDED, WON, LOST };

class Search {
  public:
    Board board;
    Lines lines;
    Draws draws;
    // How many more positions may be visited.
    int budget;

    void clear(int table_bits) {
        table.clear(table_bits);
        estimates.clear(table_bits);
        lines.clear();
        evaluate.prepare();
        __builtin_memset(history, 0, sizeof history);
    }

    // Once the search has stopped, its results mean nothing.
    bool stopped() const { return budget < 0 || lines.full(); }

    // Return what a move of side 0 is worth. It may be any of the four.
    Result try_move(int move, int depth, int alpha, int beta) {
        Moves answers = board.safe_moves(1);
        if (!board.is_safe(0, move) || !answers.count) return last_step(move, answers);
        Result result = choose<1>(answers, move, depth, -beta, -alpha);
        return {-result.value, lines.prepend(move, result.line)};
    }

    // Return what a pair of safe moves is worth to side 0.
    Result try_step(int my_move, int their_move, int depth, int alpha, int beta) {
        if (board.heads[0] + OFFSETS[my_move] == board.heads[1] + OFFSETS[their_move]) return {value_of_draw(), 0};
        Result result = board.after(my_move, their_move, [&] { return visit(depth, alpha, beta); });
        if (is_proven(result.value)) result.value += result.value > 0 ? -1 : 1;
        return result;
    }

  private:
    Table table;
    Estimates estimates;
    Evaluation evaluate;
    // How well a move has done, by side and head.
    short history[2][CELLS][4];

    int value_of_draw() const {
        static constexpr int VALUES[] = {0, -tuning.contempt, WIN - 1, 1 - WIN};
        return VALUES[int(draws)];
    }

    // The result of a step on which at least one side crashes.
    Result last_step(int move, const Moves& answers) {
        int value = board.is_safe(0, move) ? WIN - 1 : answers.count ? 1 - WIN : value_of_draw();
        return {value, lines.prepend(move, lines.prepend(answers.count ? answers.list[0] : board.heading(1), 0))};
    }

    // Search the position before a step, for side 0.
    Result visit(int depth, int alpha, int beta) {
        budget--;
        Moves moves = board.safe_moves(0), answers = board.safe_moves(1);
        if (!moves.count || !answers.count) return last_step(moves.count ? moves.list[0] : board.heading(0), answers);
        if (depth <= 0) return {estimate(), 0};
        return choose<0>(moves, NO_MOVE, depth, alpha, beta);
    }

    int estimate() {
        return estimates.get(board.key(), [&] { return clamp(evaluate(board) | 1, -BEST_ESTIMATE, BEST_ESTIMATE); });
    }

    // Try to settle the position before a step without searching it. Return a value of 0 if that fails.
    Result shortcut(int depth, int alpha, int beta) {
        bool prunable = beta - alpha == 1 && depth <= tuning.deepest_pruning;
        if (!prunable && depth < tuning.shut_in_depth) return {};
        int value = estimate();
        if (prunable) {
            int margin = tuning.margin + tuning.margin_per_depth * depth;
            if (value - margin >= beta || value + margin <= alpha) return {value, 0};
        }
        if (depth < tuning.shut_in_depth || magnitude(value) < tuning.shut_in_estimate) return {};
        int visits = 0;
        Result proof = prove_shut_in(board, value > 0, tuning.walk_budget * depth, lines, visits);
        budget -= visits / 8;
        return proof;
    }

    // Search the moves of one side, and return the best for that side. Side 1 is answering `my_move`.
    template <int SIDE> Result choose(Moves moves, int my_move, int depth, int alpha, int beta) {
        Word key = board.key() ^ (1 + my_move + 5 * int(draws)) * 0x9e3779b97f4a7c15;
        int known_move = NO_MOVE;
        // A forced move is not worth an entry.
        if (const Entry* entry = moves.count > 1 ? table.find(key) : nullptr) {
            Bound needed = entry->value >= beta ? AT_LEAST : entry->value <= alpha ? AT_MOST : EXACT;
            if (is_proven(entry->value) || (entry->depth >= depth && (entry->bound & needed) == needed)) {
                return {entry->value, entry->line};
            }
            known_move = entry->move;
        }
        if (SIDE == 0) {
            if (Result result = shortcut(depth, alpha, beta); result.value) return result;
        }
        sort(moves, SIDE, known_move);

        auto search_move = [&](int move, int depth, int alpha, int beta) -> Result {
            Result result = SIDE == 0 ? choose<1>(board.safe_moves(1), move, depth, -beta, -alpha)
                                      : try_step(my_move, move, depth, -beta, -alpha);
            return {-result.value, result.line};
        };
        Result best = {-WIN, 0};
        int best_move = NO_MOVE, rest = depth - tuning.cost_of_choice[moves.count];
        Bound bound = AT_MOST;
        for (int move : moves) {
            Result result;
            if (best.value < -PROVEN) {
                result = search_move(move, rest, alpha, beta);
            } else {
                // A later move is likely to be worse, which is quicker to show than its value.
                int reduction = depth >= tuning.shallowest_reduction ? depth * tuning.reduction / 16 : 0;
                result = search_move(move, rest - reduction, alpha, alpha + 1);
                if (result.value > alpha && reduction) result = search_move(move, rest, alpha, alpha + 1);
                if (result.value > alpha && result.value < beta) result = search_move(move, rest, alpha, beta);
            }
            if (stopped()) return {};
            if (result.value > best.value) {
                best = result;
                best_move = move;
            }
            if (result.value <= alpha) continue;
            alpha = result.value;
            bound = alpha >= beta ? AT_LEAST : EXACT;
            if (bound == AT_LEAST) break;
        }

        best.line = bound == EXACT || is_proven(best.value) ? lines.prepend(best_move, best.line) : 0;
        if (moves.count == 1) return best;
        if (bound != AT_MOST) reward(moves, SIDE, best_move);
        else if (known_move != NO_MOVE) best_move = known_move;
        table.store({key, best.line, short(best.value), static_cast<unsigned char>(clamp(depth, 0, 255)), bound,
                     static_cast<unsigned char>(best_move)});
        return best;
    }

    // Put the moves in the order in which to try them.
    void sort(Moves& moves, int side, int known_move) const {
        const short* scores = history[side][board.heads[side]];
        auto score = [&](int move) { return move == known_move ? 1 << 20 : scores[move]; };
        for (int index = 1; index < moves.count; index++) {
            int move = moves.list[index], place = index;
            for (; place && score(move) > score(moves.list[place - 1]); place--) {
                moves.list[place] = moves.list[place - 1];
            }
            moves.list[place] = move;
        }
    }

    // Raise the history of the best move, and lower that of the moves tried before it.
    void reward(const Moves& moves, int side, int best_move) {
        short* scores = history[side][board.heads[side]];
        for (int move : moves) {
            scores[move] += ((move == best_move ? 4096 : -4096) - scores[move]) / 8;
            if (move == best_move) break;
        }
    }
};
