// Principal variation search, with the network's score and a search for continuous fours at the leaves.
//
// Depth is not counted in moves. Each move costs `MOVE_COST`, and more the less likely the network finds it, so the
// search follows likely lines far and drops unlikely ones early. A forced block costs nothing.
#pragma once

#include "fours.h"
#include "moves.h"
#include "table.h"

constexpr int MOVE_COST = BIT, MAX_DEPTH = 60 * MOVE_COST;

// Forget all earlier searches.
inline void clear_search() {
    table.clear();
    policy.clear();
}

struct ScoredMove {
    int move = NO_POINT, score = -UNBOUNDED;
};

class Search {
  public:
    int nodes = 0;
    // Once there are more nodes than this, the search unwinds and its scores mean nothing.
    int node_limit = __INT_MAX__;
    // If not 0, it adds a little to the score of each first move, to choose among those that are about as good.
    u64 noise_seed = 0;

    explicit Search(const Board& root) : root(root), root_total(Features::total(root)) {}

    bool stopped() const { return nodes > node_limit; }

    // Return the best of `moves`, given the answer at a lower depth. If stopped, it is the best found so far.
    ScoredMove best_of(PointSet moves, int depth, ScoredMove earlier) {
        // A narrow window around the earlier score is quicker, and is widened when the score falls outside it.
        int width = magnitude(earlier.score) < WON ? ASPIRATION : 2 * UNBOUNDED;
        for (;; width *= 3) {
            int alpha = max(earlier.score - width, -UNBOUNDED), beta = min(earlier.score + width, UNBOUNDED);
            ScoredMove best = try_moves(root, root_total, moves, earlier.move, depth, alpha, beta, true);
            if (best.score > alpha) earlier = best;
            else if (!stopped()) earlier.score = best.score;
            if (stopped() || (best.score > alpha && best.score < beta)) return earlier;
        }
    }

    // Return the score of one first move, or at most `floor` if it is no better than that.
    int score_of(int move, int depth, int floor) {
        return score_move(root, root_total, move, depth - MOVE_COST, floor, UNBOUNDED);
    }

  private:
    static constexpr int ASPIRATION = 40, NOISE = 24;
    // A move is skipped if it would leave less depth than this.
    static constexpr int LEAST_DEPTH = -40;
    // A position is not searched if its estimate is above the window by this much, and more for each unit of depth.
    static constexpr int MARGIN = 80, MARGIN_PER_DEPTH = 3;

    const Board& root;
    Features root_total;

    // Convert between a score before a move and after it, where a win is one stone nearer.
    static int before_move(int score) { return -score + (score >= WON) - (score <= -WON); }
    static int after_move(int score) { return -score - (score >= WON) + (score <= -WON); }

    int score_move(const Board& board, const Features& total, int move, int depth, int alpha, int beta) {
        if (board.fives[board.mover()].has(move)) return WIN - 1;
        nodes++;
        return before_move(search(board.after(move), board, total, depth, after_move(beta), after_move(alpha)));
    }

    // Return the mover's score. The total of the features is still that of `parent`, since it may not be needed.
    int search(const Board& board, const Board& parent, const Features& parent_total, int depth, int alpha, int beta) {
        int mover = board.mover();
        if (board.fives[mover].any()) return WIN - 1;
        if (board.full()) return 0;
        if (const PointSet& fives = board.fives[1 - mover]; fives.any()) {
            if (fives.count() > 1) return -(WIN - 2);
            return score_move(board, parent_total.updated(parent, board), fives.first(), depth, alpha, beta);
        }
        if (board.open_fours[mover].any()) return WIN - 3;
        if (alpha >= WIN - 5) return WIN - 5;

        const Table::Entry* entry = table.find(board);
        bool is_principal = beta - alpha > 1;
        int first = Table::NONE;
        if (entry) {
            int needed = entry->score >= beta ? Table::LOWER : entry->score <= alpha ? Table::UPPER : Table::EXACT;
            bool settled = entry->is_won() || entry->is_lost() || (entry->depth >= depth && !is_principal);
            if (settled && (entry->bound & needed) == needed) return entry->score;
            first = entry->move;
        } else if (WinByFours win = win_by_fours(board, nodes); win.length) {
            table.store(board, WIN - win.length, MAX_ESTIMATE, 0, win.move, Table::EXACT);
            return WIN - win.length;
        }

        Features total = parent_total.updated(parent, board);
        int estimate = entry ? entry->estimate : evaluate(board, total);
        if (depth <= 0 || (!is_principal && beta > -WON && estimate - MARGIN - depth * MARGIN_PER_DEPTH >= beta)) {
            if (!entry) table.store(board, estimate, estimate, 0, Table::NONE, Table::EXACT);
            return estimate;
        }

        ScoredMove best = try_moves(board, total, candidates(board), first, depth, alpha, beta, false);
        if (stopped()) return 0;
        Table::Bound bound = best.score >= beta ? Table::LOWER : best.score > alpha ? Table::EXACT : Table::UPPER;
        table.store(board, best.score, estimate, depth, bound == Table::UPPER ? first : best.move, bound);
        return best.score;
    }

    ScoredMove try_moves(const Board& board, const Features& total, PointSet moves, int first, int depth, int alpha,
                         int beta, bool is_root) {
        MovePicker picker(board, moves, first);
        int full_depth = depth - (board.threatened() ? MOVE_COST / 2 : MOVE_COST);
        ScoredMove best;
        for (int move; alpha < beta && (move = picker.next()) != NO_POINT;) {
            int bonus = is_root && noise_seed ? scramble(noise_seed + move) % NOISE : 0;
            auto score_within = [&](int left, int lowest, int highest) {
                auto shifted = [](int score, int by) { return magnitude(score) < WON ? score + by : score; };
                int score = score_move(board, total, move, left, shifted(lowest, -bonus), shifted(highest, -bonus));
                return shifted(score, bonus);
            };
            int score;
            if (best.move == NO_POINT) {
                score = score_within(full_depth, alpha, beta);
            } else {
                int reduced = full_depth - picker.surprise();
                if (reduced < LEAST_DEPTH && best.score > -WON && !is_root) break;
                score = score_within(reduced, alpha, alpha + 1);
                if (score > alpha && reduced < full_depth && full_depth > 0) {
                    score = score_within(full_depth, alpha, alpha + 1);
                }
                if (score > alpha && score < beta) score = score_within(full_depth, alpha, beta);
            }
            if (stopped()) break;
            if (score > best.score) best = {move, score};
            alpha = max(alpha, score);
        }
        return best;
    }
};
