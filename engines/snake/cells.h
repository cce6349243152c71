// Cells, and sets of cells as bitboards.
#pragma once

using Word = unsigned long long;

constexpr int ROWS = 13, COLUMNS = 14;

// A cell is its row times 16 plus its column.
constexpr int CELLS = ROWS * 16;
constexpr int cell_at(int row, int column) { return row * 16 + column; }
constexpr int row_of(int cell) { return cell >> 4; }
constexpr int column_of(int cell) { return cell & 15; }
constexpr int colour_of(int cell) { return (row_of(cell) + column_of(cell)) & 1; }

// What a move up, right, down or left adds to a cell.
constexpr int OFFSETS[4] = {-16, 1, 16, -1};

constexpr bool is_inside(int cell) {
    return row_of(cell) >= 1 && row_of(cell) <= ROWS - 2 && column_of(cell) >= 1 && column_of(cell) <= COLUMNS - 2;
}

// A set of the cells inside the outer wall. The rows are dealt to three words in turn, with 16 bits for each, so the
// row above or below is mostly at the same place in another word. W is a word, or a vector of words for several sets.
template <class W> struct Bitboard {
    W a, b, c;

    constexpr Bitboard operator|(Bitboard other) const { return {a | other.a, b | other.b, c | other.c}; }
    constexpr Bitboard operator&(Bitboard other) const { return {a & other.a, b & other.b, c & other.c}; }
    constexpr Bitboard operator^(Bitboard other) const { return {a ^ other.a, b ^ other.b, c ^ other.c}; }
    constexpr Bitboard operator-(Bitboard other) const { return {a & ~other.a, b & ~other.b, c & ~other.c}; }
    constexpr void operator|=(Bitboard other) { *this = *this | other; }
    constexpr void operator^=(Bitboard other) { *this = *this ^ other; }

    // The set moved by one cell. It may then hold cells of the outer wall.
    constexpr Bitboard up() const { return {b, c, a >> 16}; }
    constexpr Bitboard down() const { return {c << 16, a, b}; }
    constexpr Bitboard left() const { return {a >> 1, b >> 1, c >> 1}; }
    constexpr Bitboard right() const { return {a << 1, b << 1, c << 1}; }
    constexpr Bitboard neighbours() const { return up() | down() | left() | right(); }
};

using Cells = Bitboard<Word>;

constexpr bool any(Cells cells) { return cells.a | cells.b | cells.c; }

constexpr int count(Cells cells) {
    return __builtin_popcountll(cells.a) + __builtin_popcountll(cells.b) + __builtin_popcountll(cells.c);
}

// For each cell, the set that holds it alone. It is empty for the outer wall.
constexpr struct SingleCells {
    Cells sets[CELLS] = {};

    constexpr SingleCells() {
        for (int cell = 0; cell < CELLS; cell++) {
            if (!is_inside(cell)) continue;
            int row = row_of(cell) - 1;
            Cells& set = sets[cell];
            (row % 3 == 0 ? set.a : row % 3 == 1 ? set.b : set.c) = Word(1) << (row / 3 * 16 + column_of(cell));
        }
    }

    constexpr const Cells& operator[](int cell) const { return sets[cell]; }
} ONLY;

template <class Test> constexpr Cells cells_where(Test test) {
    Cells cells = {};
    for (int cell = 0; cell < CELLS; cell++) {
        if (test(cell)) cells |= ONLY[cell];
    }
    return cells;
}

constexpr Cells INSIDE = cells_where(is_inside);
// The black cells of a chessboard. Every move changes the colour of the head's cell.
constexpr Cells BLACK = cells_where(colour_of);
// The rows and columns beside the outer wall.
constexpr Cells RIM = INSIDE - (INSIDE.up() & INSIDE.down() & INSIDE.left() & INSIDE.right());

template <class Number> constexpr Number min(Number one, Number other) { return one < other ? one : other; }
template <class Number> constexpr Number max(Number one, Number other) { return one > other ? one : other; }
constexpr int clamp(int value, int lowest, int highest) { return min(max(value, lowest), highest); }
constexpr int magnitude(int value) { return max(value, -value); }
