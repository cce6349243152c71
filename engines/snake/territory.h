// Divides the board: each snake gets the cells that it can reach first.
#pragma once

#include "board.h"

struct Territory {
    Cells cells[2];
};

// Flood the board from both heads. A snake can't stand still, so the flood passes a body only if the tail has gone
// when it arrives. A cell that both reach at once, which takes heads on one colour, is nobody's.
inline Territory divide(const Board& board) {
    Territory territory = {};
    Cells fronts[2] = {ONLY[board.heads[0]], ONLY[board.heads[1]]}, free = board.free;
    for (int time = board.now; time < NEVER && any(fronts[0] | fronts[1]); time++) {
        free |= board.freed[time];
        for (Cells& front : fronts) front = front.neighbours() & free;
        for (int side = 0; side < 2; side++) territory.cells[side] |= fronts[side] - fronts[1 - side];
        free = free - fronts[0] - fronts[1];
    }
    return territory;
}

// Write each seat's territory. Cells that are still under a body are left out, and so is all once the match is over.
inline void write_overlay(Json& json, const Position& position) {
    static Board board;
    Territory territory = {};
    if (outcome(position) == RUNNING) {
        board.set_up(position, 0);
        territory = divide(board);
    }
    json.open('{').key("territory").open('[');
    for (Cells cells : territory.cells) {
        json.open('[');
        for (int cell = 0; cell < CELLS; cell++) {
            if (any(cells & (board.free - board.freed[0]) & ONLY[cell])) json.pair(row_of(cell), column_of(cell));
        }
        json.close(']');
    }
    json.close(']').close('}');
}
