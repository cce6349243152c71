// Rates moves for analysis: the main search estimates a chance, and the prover confirms wins and losses.
#pragma once

#include "../common/ratings.h"
#include "endgame.h"
#include "prover.h"
#include "search.h"

// The chance for scores from 0 upwards, DOUBLE_ODDS apart, smoothed from `calibrate` in training/.
constexpr int CHANCES[] = {500, 675, 775, 855, 955, 980, 985, 988, 990};

inline int chance_of(int score) {
    constexpr int LAST = sizeof CHANCES / sizeof *CHANCES - 1;
    if (score < 0) return CERTAIN - chance_of(-score);
    if (score >= WON) return CERTAIN - 5;
    int index = score / DOUBLE_ODDS;
    if (index >= LAST) return CHANCES[LAST];
    return CHANCES[index] + (CHANCES[index + 1] - CHANCES[index]) * (score % DOUBLE_ODDS) / DOUBLE_ODDS;
}

class Rater {
  public:
    // The search takes about `nodes`, and proofs as many again at most.
    Rater(const Board& board, int nodes) : board(board), nodes(nodes), search(board) {}

    void rate_choice(int played, Rating& of_played, Rating& other) {
        PointSet others = played < 0 ? board.empty : board.empty - PointSet::of(played);
        other.move = NO_MOVE;
        if (is_endgame(board)) {
            if (played >= 0) of_played = solved(played);
            others.each([&](int move) { keep_better(other, solved(move)); });
            return;
        }
        ScoredMove own, best;
        deepen([&](int depth) {
            ScoredMove next_own = played < 0 ? own : search.best_of(PointSet::of(played), depth, own);
            ScoredMove next_best = search.best_of(promising(others), depth, best);
            if (search.stopped()) return;
            own = next_own;
            best = next_best;
        });
        if (played >= 0) of_played = rated(own, nodes / 2);
        other = rated(best, nodes / 2);
        if (other.proof == Proof::LOSS) look_for_escape(others, best.score, other);
    }

    int rate_moves(Rating* ratings) {
        int count = 0;
        if (is_endgame(board)) {
            board.empty.each([&](int move) { ratings[count++] = solved(move); });
            return count;
        }
        ScoredMove moves[AREA];
        int surprises[POINTS];
        MovePicker picker(board, board.empty);
        for (int move; (move = picker.next()) != NO_POINT; count++) {
            moves[count].move = move;
            surprises[move] = picker.surprise();
        }
        int listed = 0;
        deepen([&](int depth) {
            ScoredMove next[AREA];
            for (int index = 0; index < count; index++) {
                int move = moves[index].move, floor = index < LISTED ? -UNBOUNDED : listing_floor(next);
                // Only a move that may be among the best is searched to the full depth.
                int score = index < LISTED ? UNBOUNDED : search.score_of(move, depth - surprises[move], floor);
                if (index < LISTED || score > next[LISTED - 1].score) score = search.score_of(move, depth, floor);
                if (search.stopped()) return;
                int place = index;
                for (; place && next[place - 1].score < score; place--) next[place] = next[place - 1];
                next[place] = {move, score};
            }
            for (int index = 0; index < count; index++) moves[index] = next[index];
            for (listed = LISTED; listed < count && is_close(moves[listed].score, moves[0].score);) listed++;
        });
        for (int index = 0, left = nodes; index < listed; index++) {
            int share = max(left / 4, LEAST_PROOF_NODES);
            ratings[index] = rated(moves[index], share);
            left -= share - prover.budget;
        }
        return listed;
    }

  private:
    // `rate_moves` lists this many at least.
    static constexpr int LISTED = 6;
    // A proof is looked for where the chance is within this of certain.
    static constexpr int NEARLY_DECIDED = MISTAKE - 1;
    static constexpr int LEAST_PROOF_NODES = 100, ESTIMATED_STEPS = 10;

    const Board& board;
    int nodes;
    Search search;

    // The first depth is always completed.
    template <class Iteration> void deepen(Iteration iterate) {
        for (int depth = MOVE_COST; depth <= MAX_DEPTH && search.nodes < nodes * 2 / 3; depth += MOVE_COST) {
            iterate(depth);
            search.node_limit = nodes * 3 / 2;
        }
    }

    // Return those of `moves` that the search would try, or all if it would try none.
    PointSet promising(PointSet moves) const {
        PointSet tried = moves & candidates(board);
        return tried.any() && !board.fives[board.mover()].any() ? tried : moves;
    }

    static bool is_close(int score, int best) { return chance_of(score) >= chance_of(best) - MISTAKE; }

    // Return the highest score that is not listed, given the best moves so far in order.
    static int listing_floor(const ScoredMove* moves) {
        int floor = min(moves[LISTED - 1].score, MAX_ESTIMATE);
        if (is_close(-WIN, moves[0].score)) return -UNBOUNDED;
        while (is_close(floor, moves[0].score)) floor = floor < -MAX_ESTIMATE ? -WON : floor - DOUBLE_ODDS / 8;
        return floor;
    }

    static void keep_better(Rating& best, const Rating& rating) {
        if (best.move == NO_MOVE || is_better(rating, best)) best = rating;
    }

    void append(Line& line, int move) const {
        Step& step = line.steps[line.length] = {{NO_MOVE, NO_MOVE}};
        step.moves[(board.stones + line.length++) & 1] = move;
    }

    static Rating proven(int move, Proof proof) {
        return {move, proof, proof == Proof::WIN ? CERTAIN : proof == Proof::LOSS ? 0 : CERTAIN / 2, {}};
    }

    Rating proven(const Sequence* sequence, Proof proof) const {
        Rating rating = proven(sequence->move, proof);
        for (; sequence; sequence = sequence->rest) append(rating.line, sequence->move);
        return rating;
    }

    Rating solved(int move) const {
        Solution solution = solve(board, move);
        Rating rating = proven(move, solution.score > 0 ? Proof::WIN : solution.score ? Proof::LOSS : Proof::DRAW);
        for (int index = 0; index < solution.length; index++) append(rating.line, solution.moves[index]);
        return rating;
    }

    // The line follows forced moves and those in the table.
    Rating estimated(ScoredMove scored) const {
        Rating rating = {scored.move, Proof::NONE, chance_of(scored.score), {}};
        Board ahead = board;
        for (int move = scored.move; on_board(move) && ahead.empty.has(move) && rating.line.length < ESTIMATED_STEPS;) {
            append(rating.line, move);
            if (ahead.fives[ahead.mover()].has(move)) break;
            ahead.place(move);
            const Table::Entry* entry = table.find(ahead);
            PointSet moves = candidates(ahead);
            move = moves.count() == 1 ? moves.first() : entry ? entry->move : NO_POINT;
        }
        return rating;
    }

    Rating rated(ScoredMove scored, int proof_nodes) {
        int chance = chance_of(scored.score);
        prover.budget = proof_nodes;
        if (chance >= CERTAIN - NEARLY_DECIDED) {
            if (const Sequence* win = prover.prove_win(board, scored.move)) return proven(win, Proof::WIN);
        } else if (chance <= NEARLY_DECIDED) {
            if (const Sequence* loss = prover.prove_loss(board, scored.move)) return proven(loss, Proof::LOSS);
        }
        return estimated(scored);
    }

    // The best of `moves` is a proven loss only if they all are. Replace `best` by the slowest loss, or else by a move
    // that is not proven to lose.
    void look_for_escape(PointSet moves, int best_score, Rating& best) {
        int left = nodes / 2;
        search.node_limit = search.nodes + nodes / 2;
        MovePicker picker(board, moves);
        for (int move; (move = picker.next()) != NO_POINT;) {
            ScoredMove escape = {move, -WIN};
            auto prove = [&](int share) {
                prover.budget = share;
                const Sequence* loss = prover.prove_loss(board, move);
                left -= share - prover.budget;
                return loss;
            };
            const Sequence* loss = prove(left / 8);
            if (!loss) {
                // The search may find the way for the prover.
                for (int depth = MOVE_COST; depth <= MAX_DEPTH && !search.stopped(); depth += MOVE_COST) {
                    escape = search.best_of(PointSet::of(move), depth, escape);
                    if (escape.score <= -WON) break;
                }
                loss = prove(left);
            }
            if (!loss) {
                // This move was searched less deeply than the one that had seemed best.
                best = estimated({move, min(escape.score, best_score)});
                return;
            }
            if (loss->length > best.line.length) best = proven(loss, Proof::LOSS);
        }
    }
};
