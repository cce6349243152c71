// What a position is worth.
#pragma once

#include "territory.h"

inline int worth(Cells cells) {
    int size = count(cells);
    return 900 * size / (size + 10) - 15 * size + 12 * (count(cells & cells.up()) + count(cells & cells.left())) - 7 * count(cells & RIM);
}

inline int evaluate(const Board& board) {
    Territory territory = divide(board);
    return 2 * (worth(territory.cells[0]) - worth(territory.cells[1]));
}
