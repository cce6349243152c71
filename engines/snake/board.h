// The board on which a search makes and takes back moves.
//
// When a tail frees a cell depends on the step alone, not on the moves. So the board keeps a timetable, and a move
// changes little but the heads. Time is counted in steps from the search's position.
// Side 0 is the seat that searches.
#pragma once

#include "rules.h"

// A time that no match reaches, since the snakes would have outgrown the board.
constexpr int NEVER = 255;

// Up to four moves.
struct Moves {
    int count = 0;
    int list[4];

    const int* begin() const { return list; }
    const int* end() const { return list + count; }
};

class Board {
  public:
    int now, heads[2];
    // The cells that a head may enter on this step.
    Cells free;
    // For each time, the cells that the tails leave then.
    Cells freed[NEVER + 1];
    // For each cell, the time from which a head may enter it.
    unsigned char free_from[CELLS];

    void set_up(const Position& position, int seat) {
        now = 0;
        first_step = position.steps;
        first_length = position.length;
        int left = 0;
        for (int time = 0; time < NEVER; time++) {
            freed[time] = {};
            if (!grows(first_step + time + 1)) leaves_at[left++] = time;
            tails[time] = left;
        }
        while (left < LONGEST + NEVER) leaves_at[left++] = NEVER;
        freed[NEVER] = {};

        for (int cell = 0; cell < CELLS; cell++) free_from[cell] = any(position.floor & ONLY[cell]) ? 0 : NEVER;
        // The two seats' searches give one position different values.
        keys[0] = scramble(seat);
        for (int side = 0; side < 2; side++) {
            heads[side] = position.bodies[seat ^ side][0];
            trail_sums[side][0] = {};
            for (int index = 0; index < first_length; index++) {
                int cell = position.bodies[seat ^ side][first_length - 1 - index];
                occupy(side, cell, index);
                keys[0] ^= key_of(side, index);
            }
        }
        free = position.floor - body(0) - body(1);
    }

    int steps_played() const { return first_step + now; }
    // How many cells of each body stay taken on this step, which leaves out a tail that moves on.
    int length() const { return first_length + now - tails[now]; }
    // Return this many of those cells, from the tail on.
    Cells rear(int side, int cells) const {
        return trail_sums[side][tails[now] + cells] ^ trail_sums[side][tails[now]];
    }
    Cells body(int side) const { return rear(side, length()); }
    // Return when a cell that a head enters at this time is free again.
    int free_again(int time) const { return leaves_at[first_length + time]; }
    // A hash of the position. It covers the step on which each cell was entered, and so the order of the bodies.
    Word key() const { return keys[now]; }

    // Return the moves that hit no wall or body.
    Moves safe_moves(int side) const {
        Moves moves;
        for (int move = 0; move < 4; move++) {
            moves.list[moves.count] = move;
            moves.count += is_safe(side, move);
        }
        return moves;
    }

    bool is_safe(int side, int move) const { return free_from[heads[side] + OFFSETS[move]] <= now; }

    // Return the side's last move, or any move at the start.
    int heading(int side) const {
        int head = first_length + now - 1;
        return head ? move_between(trails[side][head - 1], trails[side][head]) : 0;
    }

    // Play a safe move for each side, to different cells, for as long as `visit` runs. Return what it returns.
    template <class Visit> auto after(int my_move, int their_move, Visit visit) {
        const int old_heads[2] = {heads[0], heads[1]};
        const Cells old_free = free;
        heads[0] += OFFSETS[my_move];
        heads[1] += OFFSETS[their_move];
        const int old_times[2] = {free_from[heads[0]], free_from[heads[1]]};
        Word key = keys[now];
        for (int side = 0; side < 2; side++) {
            occupy(side, heads[side], first_length + now);
            key ^= key_of(side, first_length + now);
            if (leaves_at[max(tails[now] - 1, 0)] == now) key ^= key_of(side, tails[now] - 1);
        }
        keys[++now] = key;
        free = (free - ONLY[heads[0]] - ONLY[heads[1]]) | freed[now];

        auto result = visit();

        freed[free_again(--now)] = {};
        free = old_free;
        for (int side = 0; side < 2; side++) {
            free_from[heads[side]] = old_times[side];
            heads[side] = old_heads[side];
        }
        return result;
    }

    static Word scramble(Word word) {
        word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
        word = (word ^ word >> 27) * 0x94d049bb133111eb;
        return word ^ word >> 31;
    }

  private:
    int first_step, first_length;
    // The cells that each snake has been on, from its first tail, and when the tail leaves each of them.
    unsigned char trails[2][LONGEST + NEVER], leaves_at[LONGEST + NEVER];
    // For each time, how many cells of a trail the tail has left.
    unsigned char tails[NEVER];
    // The exclusive or of a trail's first cells, so that two of them give any part of a body.
    Cells trail_sums[2][LONGEST + NEVER];
    Word keys[NEVER];

    Word key_of(int side, int index) const {
        int arrival = first_step + index - first_length;
        return scramble(Word(arrival + 2 * LONGEST) << 9 | side << 8 | trails[side][index]);
    }

    void occupy(int side, int cell, int index) {
        trails[side][index] = cell;
        trail_sums[side][index + 1] = trail_sums[side][index] ^ ONLY[cell];
        free_from[cell] = leaves_at[index];
        freed[leaves_at[index]] |= ONLY[cell];
    }
};
