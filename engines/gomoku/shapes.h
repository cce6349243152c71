// The shape that a stone would make along one line, looked up from the four points on either side of it.
#pragma once

#include "points.h"

// A four can become five at one point, and an open four at two. A three is one stone short of a four, an open three
// of an open four, and so on down. The numbers in between are the same shapes with more ways to grow.
enum Shape {
    DEAD = 0,
    ONE = 1,
    OPEN_ONE = 2,
    TWO = 4,
    OPEN_TWO = 6,
    THREE = 9,
    OPEN_THREE = 11,
    FOUR = 13,
    OPEN_FOUR = 14,
    FIVE = 15,
};

// The shapes at an empty point: a byte for each direction, with black's shape in its low half and white's above.
using Shapes = u32;

constexpr Shapes swap_colours(Shapes shapes) { return (shapes & 0x0f0f0f0f) << 4 | (shapes >> 4 & 0x0f0f0f0f); }
constexpr int shape_in(Shapes shapes, int colour, int direction) { return shapes >> (8 * direction + 4 * colour) & 15; }

// Return in how many directions the colour would make this shape or a better one.
constexpr int count_at_least(Shapes shapes, int colour, Shape shape) {
    u32 carries = ((shapes >> 4 * colour & 0x0f0f0f0f) + (16 - shape) * 0x01010101u) >> 4 & 0x01010101;
    return carries * 0x01010101 >> 24;
}

// Holds both colours' shapes for each set of eight neighbours. A neighbour is two bits: 0 if it is empty, 1 for black,
// 2 for white and 3 off the board.
class ShapeTable {
  public:
    u8 operator[](int neighbours) const { return shapes[neighbours]; }

    void build() {
        // A shape follows from those with one more stone, which have higher indexes.
        for (int neighbours = 0xffff; neighbours >= 0; neighbours--) shapes[neighbours] = black_shape(neighbours);
        for (int neighbours = 0; neighbours <= 0xffff; neighbours++) {
            shapes[neighbours] |= shapes[(neighbours & 0x5555) << 1 | (neighbours >> 1 & 0x5555)] << 4;
        }
    }

  private:
    u8 shapes[1 << 16];

    int black_shape(int neighbours) const {
        for (int shift = 0; shift <= 8; shift += 2) {
            if ((neighbours >> shift & 0xff) == 0x55) return FIVE;
        }
        u8 grown[8];
        int count = 0;
        for (int shift = 0; shift < 16; shift += 2) {
            if (!(neighbours >> shift & 3)) grown[count++] = shapes[neighbours | 1 << shift];
        }
        auto ways_to = [&](Shape shape) {
            int ways = 0;
            for (int index = 0; index < count; index++) ways += grown[index] >= shape;
            return ways;
        };
        if (!ways_to(ONE)) return DEAD;
        if (int ways = ways_to(FIVE)) return ways > 1 ? OPEN_FOUR : FOUR;
        if (int ways = ways_to(OPEN_FOUR)) return OPEN_THREE + (ways > 1);
        if (int ways = ways_to(FOUR)) return THREE + (ways > 2);
        if (int ways = ways_to(OPEN_THREE)) return OPEN_TWO + (ways > 2) + (ways > 3);
        if (int ways = ways_to(THREE)) return TWO + (ways > 3);
        if (int ways = ways_to(OPEN_TWO)) return OPEN_ONE + (ways > 4);
        return ONE;
    }
};

inline ShapeTable shape_table;
