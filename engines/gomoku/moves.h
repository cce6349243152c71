// Which moves are worth trying in a position, and in what order.
#pragma once

#include "network.h"

// Return the moves that may stop the waiting colour's open fours, and the mover's own fours. All others lose.
inline PointSet defences(const Board& board) {
    int attacker = board.waiter();
    PointSet blocks = board.fours[attacker];
    board.open_fours[attacker].each([&](int point) {
        // A stone stops this threat only there, or where one of its fours would become five.
        PointSet stops = PointSet::of(point);
        for (int direction = 0; direction < 4; direction++) {
            if (shape_in(board.shapes[point], attacker, direction) < FOUR) continue;
            (around.line[point][direction] & blocks).each([&](int other) {
                if (shape_in(board.shapes[other], attacker, direction) >= FOUR) stops.add(other);
            });
        }
        blocks = blocks & stops;
    });
    PointSet moves = blocks | board.fours[board.mover()];
    return moves.any() ? moves : PointSet::of(board.open_fours[attacker].first());
}

// Return the moves that the search tries. There is one at least, unless the board is full.
inline PointSet candidates(const Board& board) {
    if (board.fives[board.mover()].any()) return board.fives[board.mover()];
    if (board.fives[board.waiter()].any()) return board.fives[board.waiter()];
    if (board.threatened()) return defences(board);
    return board.stones ? board.near_stones & board.empty : PointSet::of(CENTRE);
}

// Gives moves one by one, the likeliest first. It does not sort them, since most are never asked for.
class MovePicker {
  public:
    // `first` is given first if it is among the moves.
    MovePicker(const Board& board, PointSet moves, int first = NO_POINT) {
        bool threatened = board.threatened();
        moves.each([&](int point) {
            int value = policy.preference(board, threatened, point);
            highest = max(highest, value);
            if (point == first) first_index = count;
            entries[count++] = value * 256 + point;
        });
    }

    // Return the next move, or NO_POINT.
    int next() {
        if (!count) return NO_POINT;
        int index = first_index;
        if (index < 0) {
            int best = entries[0];
            for (int other = 1; other < count; other++) best = max(best, entries[other]);
            for (index = 0; entries[index] != best;) index++;
        }
        first_index = -1;
        current = entries[index];
        entries[index] = entries[--count];
        return current & 255;
    }

    // Return how much less likely the last move given is than the likeliest: `BIT` for each halving.
    int surprise() const { return highest - (current >> 8); }

  private:
    // A preference, with the point in the lowest byte.
    int entries[AREA], current = 0;
    int count = 0, first_index = -1, highest = -__INT_MAX__;
};
