// The points of the board, and sets of them.
#pragma once

using u8 = unsigned char;
using u32 = unsigned;
using u64 = unsigned long long;

// A point is 16 * row + column, so one number in 16 is unused.
constexpr int SIZE = 15, AREA = SIZE * SIZE, POINTS = 16 * SIZE, NO_POINT = -1;

// What is added to a point to go across, down, down to the right and down to the left.
constexpr int DIRECTIONS[4] = {1, 16, 17, 15};

constexpr int point_at(int row, int column) { return 16 * row + column; }
constexpr int row_of(int point) { return point >> 4; }
constexpr int column_of(int point) { return point & 15; }
constexpr bool on_board(int point) { return point >= 0 && point < POINTS && column_of(point) < SIZE; }
constexpr int CENTRE = point_at(SIZE / 2, SIZE / 2);

constexpr int min(int one, int other) { return one < other ? one : other; }
constexpr int max(int one, int other) { return one > other ? one : other; }
constexpr int clamp(int value, int lowest, int highest) { return min(max(value, lowest), highest); }
constexpr int magnitude(int value) { return max(value, -value); }

// Scramble a number, as SplitMix64 does.
constexpr u64 scramble(u64 value) {
    value += 0x9e3779b97f4a7c15;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

struct PointSet {
    u64 words[4] = {};

    static constexpr PointSet of(int point) {
        PointSet set;
        set.add(point);
        return set;
    }

    constexpr void add(int point) { words[point >> 6] |= 1ull << (point & 63); }
    constexpr void remove(int point) { words[point >> 6] &= ~(1ull << (point & 63)); }
    constexpr void set(int point, bool member) {
        remove(point);
        words[point >> 6] |= u64(member) << (point & 63);
    }

    constexpr bool has(int point) const { return words[point >> 6] >> (point & 63) & 1; }
    constexpr bool any() const { return words[0] | words[1] | words[2] | words[3]; }
    constexpr int count() const {
        int count = 0;
        for (u64 word : words) count += __builtin_popcountll(word);
        return count;
    }

    constexpr int first() const {
        for (int index = 0; index < 4; index++) {
            if (words[index]) return 64 * index + __builtin_ctzll(words[index]);
        }
        return NO_POINT;
    }

    template <class Visit> constexpr void each(Visit visit) const {
        for (int index = 0; index < 4; index++) {
            for (u64 word = words[index]; word; word &= word - 1) visit(64 * index + __builtin_ctzll(word));
        }
    }

    constexpr PointSet operator|(PointSet other) const {
        for (int index = 0; index < 4; index++) other.words[index] |= words[index];
        return other;
    }

    constexpr PointSet operator&(PointSet other) const {
        for (int index = 0; index < 4; index++) other.words[index] &= words[index];
        return other;
    }

    constexpr PointSet operator-(PointSet other) const {
        for (int index = 0; index < 4; index++) other.words[index] = words[index] & ~other.words[index];
        return other;
    }
};

// What surrounds each point.
struct Surroundings {
    // The points up to four away in one direction, and in any.
    PointSet line[POINTS][4], star[POINTS];
    // The points up to two away, and those three away in a line. The search plays only there.
    PointSet near[POINTS];

    void build() {
        for (int point = 0; point < POINTS; point++) {
            if (!on_board(point)) continue;
            for (int direction = 0; direction < 4; direction++) {
                for (int sign = -1; sign <= 1; sign += 2) {
                    int step = sign * DIRECTIONS[direction];
                    for (int away = 1; away <= 4 && on_board(point + away * step); away++) {
                        line[point][direction].add(point + away * step);
                        if (away == 3) near[point].add(point + away * step);
                    }
                }
                star[point] = star[point] | line[point][direction];
            }
            for (int row = max(row_of(point) - 2, 0); row < min(row_of(point) + 3, SIZE); row++) {
                for (int column = max(column_of(point) - 2, 0); column < min(column_of(point) + 3, SIZE); column++) {
                    near[point].add(point_at(row, column));
                }
            }
        }
    }
};

inline Surroundings around;
