// The stones, and the shapes and threats at every empty point, kept up to date as stones are placed.
//
// A search copies the board for each move, which is quicker than taking the move back.
#pragma once

#include "shapes.h"

struct Board {
    // 0 at a point that is taken.
    Shapes shapes[POINTS];
    // For each direction its lines, with two bits for each point as in `ShapeTable`.
    u32 lines[4][2 * SIZE - 1];
    PointSet empty, near_stones;
    // For each colour, where it would make five; at least a four; and at least an open four or two fours.
    PointSet fives[2], fours[2], open_fours[2];
    u64 key;
    int stones;
    // The last stone and the one before it.
    int recent[2];
    // The empty points whose shapes the last stone changed.
    struct Change {
        u8 point, direction;
    } changed[32];
    int changed_count;

    // Return the empty board. The first call also builds the tables that boards use.
    static const Board& start() {
        static Board board;
        if (!board.empty.any()) {
            around.build();
            shape_table.build();
            board.set_up();
        }
        return board;
    }

    int mover() const { return stones & 1; }
    int waiter() const { return ~stones & 1; }
    bool full() const { return stones == AREA; }

    // Return whether the mover must answer an open three, or the like.
    bool threatened() const { return open_fours[waiter()].any(); }

    Board after(int point) const {
        Board next = *this;
        next.place(point);
        return next;
    }

    // Place the mover's stone.
    void place(int point) {
        int colour = mover();
        key ^= scramble(2 * point + colour);
        stones++;
        changed_count = 0;
        recent[1] = recent[0];
        recent[0] = point;
        empty.remove(point);
        near_stones = near_stones | around.near[point];
        shapes[point] = 0;
        for (int side = 0; side < 2; side++) {
            fives[side].remove(point);
            fours[side].remove(point);
            open_fours[side].remove(point);
        }
#pragma GCC unroll 4
        for (int direction = 0; direction < 4; direction++) {
            line_through(point, direction) |= (1u + colour) << 2 * place_in_line(point, direction);
            update_line(point, direction, colour);
        }
    }

  private:
    static int place_in_line(int point, int direction) { return direction ? row_of(point) : column_of(point); }

    u32& line_through(int point, int direction) {
        int row = row_of(point), column = column_of(point);
        int indexes[] = {row, column, column - row + SIZE - 1, column + row};
        return lines[direction][indexes[direction]];
    }

    // Return a line with four more points off the board at each end.
    static u64 padded(u32 line) { return u64(line) << 8 | 0xff00000000ff; }

    // Return both colours' shapes at the middle one of the nine points in the lowest bits.
    static u8 shapes_at(u64 window) { return shape_table[(window & 0xff) | (window >> 2 & 0xff00)]; }

    u8& shapes_along(int point, int direction) { return reinterpret_cast<u8*>(&shapes[point])[direction]; }

    // Update the empty points up to four away from a new stone.
    __attribute__((always_inline)) void update_line(int stone, int direction, int colour) {
        u64 line = padded(line_through(stone, direction));
        int middle = place_in_line(stone, direction);
        u32 window = line >> 2 * middle;
        for (u32 gaps = ~(window | window >> 1) & 0x15555; gaps; gaps &= gaps - 1) {
            int away = __builtin_ctz(gaps) / 2 - 4, point = stone + away * DIRECTIONS[direction];
            u8 before = shapes_along(point, direction), now = shapes_at(line >> 2 * (middle + away));
            shapes_along(point, direction) = now;
            changed[changed_count] = {u8(point), u8(direction)};
            changed_count += now != before;
            // The new stone can only raise its own colour's shape, and lower the other's.
            if (shape_in(now, colour, 0) >= FOUR) update_threats(point, colour);
            if (shape_in(before, 1 - colour, 0) >= FOUR) update_threats(point, 1 - colour);
        }
    }

    void update_threats(int point, int colour) {
        int four_count = count_at_least(shapes[point], colour, FOUR);
        fives[colour].set(point, count_at_least(shapes[point], colour, FIVE));
        fours[colour].set(point, four_count);
        open_fours[colour].set(point, four_count + count_at_least(shapes[point], colour, OPEN_FOUR) > 1);
    }

    void set_up() {
        recent[0] = recent[1] = CENTRE;
        for (int point = 0; point < POINTS; point++) empty.set(point, on_board(point));
        for (int direction = 0; direction < 4; direction++) {
            for (u32& line : lines[direction]) line = ~0u;
            empty.each([&](int point) { line_through(point, direction) ^= 3u << 2 * place_in_line(point, direction); });
            empty.each([&](int point) {
                u64 line = padded(line_through(point, direction));
                shapes_along(point, direction) = shapes_at(line >> 2 * place_in_line(point, direction));
            });
        }
    }
};
