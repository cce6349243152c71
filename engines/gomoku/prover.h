// Proves wins by threat-space search.
//
// The attacker tries only threats and what the main search believes in, so a win may be missed. The defender tries
// every move that does not lose at once, counter-fours included, so a win that is found is certain.
#pragma once

#include "fours.h"
#include "moves.h"
#include "table.h"

// A proof's longest line: a move, and what follows it.
struct Sequence {
    const Sequence* rest;
    short move, length;
};

class Prover {
  public:
    // The nodes that are left. Each proof spends from them.
    int budget;

    void clear() {
        __builtin_memset(entries, 0, sizeof entries);
        used = 0;
    }

    // Return how the mover wins after `move`, or null if no proof was found. It holds until the next proof.
    const Sequence* prove_win(const Board& board, int move) {
        if (board.fives[board.mover()].has(move)) return deepen([&](int) { return link(move, nullptr); });
        Board next = board.after(move);
        return deepen([&](int depth) { return extend(move, defend(next, depth, nullptr, true)); });
    }

    // Return how the mover loses after `move`, in the same way.
    const Sequence* prove_loss(const Board& board, int move) {
        if (board.fives[board.mover()].has(move)) return nullptr;
        Board next = board.after(move);
        return deepen([&](int depth) { return extend(move, attack(next, depth, nullptr)); });
    }

  private:
    static constexpr int ENTRIES = 1 << 15, CAPACITY = 1 << 19;
    // Depth is spent on the attacker's moves, and more on unlikely ones, as in the main search.
    static constexpr int THREAT_COST = BIT, DEEPEST = 24 * THREAT_COST;

    // What is known of a position with the attacker to move: a proof, or a depth at which there was none.
    struct Entry {
        u64 key;
        const Sequence* proof;
        int depth;
    } entries[ENTRIES];
    Sequence sequences[CAPACITY];
    int used;
    // Whether more depth could have found more.
    bool cut_short;

    template <class Try> const Sequence* deepen(Try attempt) {
        if (used > CAPACITY / 2) clear();
        for (int depth = 0; depth <= DEEPEST; depth += THREAT_COST) {
            cut_short = false;
            if (const Sequence* proof = attempt(depth)) return proof;
            if (!cut_short || budget <= 0) break;
        }
        return nullptr;
    }

    const Sequence* link(int move, const Sequence* rest) {
        if (used == CAPACITY) return nullptr;
        return &(sequences[used++] = {rest, short(move), short(rest ? rest->length + 1 : 1)});
    }

    const Sequence* extend(int move, const Sequence* rest) { return rest ? link(move, rest) : nullptr; }

    static PointSet threats(const Board& board) {
        PointSet moves;
        candidates(board).each([&](int point) {
            if (count_at_least(board.shapes[point], board.mover(), OPEN_THREE)) moves.add(point);
        });
        return moves | board.fours[board.mover()];
    }

    // Prove that the mover wins. `hint` won in a similar position, and is tried first.
    const Sequence* attack(const Board& board, int depth, const Sequence* hint) {
        int mover = board.mover();
        auto attempt = [&](int move, int left) {
            budget--;
            return extend(move, defend(board.after(move), left, hint ? hint->rest : nullptr, false));
        };
        if (board.fives[mover].any()) return link(board.fives[mover].first(), nullptr);
        if (board.full()) return nullptr;
        int block = board.fives[1 - mover].first();
        if (block == NO_POINT && board.open_fours[mover].any()) return attempt(board.open_fours[mover].first(), depth);
        if (budget <= 0) return nullptr;

        Entry& entry = entries[board.key % ENTRIES];
        if (entry.key == board.key && (entry.proof || entry.depth >= depth)) {
            cut_short = true;
            return entry.proof;
        }
        const Sequence* proof = block == NO_POINT ? try_attacks(board, depth, hint, attempt) : attempt(block, depth);
        if (proof || budget > 0) entry = {board.key, proof, depth};
        return proof;
    }

    // Return the first proof that `attempt` finds. Moves that are expected to win cost no depth.
    template <class Attempt>
    const Sequence* try_attacks(const Board& board, int depth, const Sequence* hint, Attempt attempt) {
        int nodes = 0, by_fours = win_by_fours(board, nodes).move;
        budget -= nodes;
        const Table::Entry* searched = table.find(board);
        int believed = searched && searched->is_won() ? searched->move : NO_POINT;
        int favourites[] = {by_fours, believed, hint ? hint->move : NO_POINT};
        PointSet untried = board.empty;
        for (int move : favourites) {
            if (!on_board(move) || !untried.has(move)) continue;
            untried.remove(move);
            if (const Sequence* proof = attempt(move, depth)) return proof;
        }
        MovePicker picker(board, threats(board) & untried);
        for (int move; (move = picker.next()) != NO_POINT;) {
            int left = depth - THREAT_COST - picker.surprise() / 2;
            if (left < 0) {
                cut_short = true;
                break;
            }
            if (const Sequence* proof = attempt(move, left)) return proof;
        }
        return nullptr;
    }

    // Prove that the mover loses. With no threat to answer that takes every empty point, so it is tried only for the
    // first move or where the main search expects it.
    const Sequence* defend(const Board& board, int depth, const Sequence* hint, bool is_first) {
        int mover = board.mover();
        if (board.fives[mover].any() || board.full()) return nullptr;
        PointSet moves = board.empty;
        if (board.fives[1 - mover].any()) {
            moves = PointSet::of(board.fives[1 - mover].first());
        } else if (board.open_fours[mover].any()) {
            return nullptr;
        } else if (board.threatened()) {
            moves = defences(board);
        } else if (const Table::Entry* searched = table.find(board); !is_first && !(searched && searched->is_lost())) {
            return nullptr;
        }
        const Sequence *longest = nullptr, *latest = hint ? hint->rest : nullptr;
        int best = NO_POINT;
        MovePicker picker(board, moves);
        for (int move; (move = picker.next()) != NO_POINT;) {
            budget--;
            latest = attack(board.after(move), depth, latest);
            if (!latest) return nullptr;
            if (longest && latest->length <= longest->length) continue;
            longest = latest;
            best = move;
        }
        return link(best, longest);
    }
};

inline Prover prover;
