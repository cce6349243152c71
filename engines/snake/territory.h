// Divides the board: each snake gets the cells that it can reach first.
#pragma once

#include "board.h"

// Floods the board from both heads. A snake can't stand still, so the flood passes a body only if the tail has gone
// when it arrives.
//
// In a match the heads are on opposite colours of a chessboard, and each step changes both. So the two floods never
// meet on a cell and can run as one, and the step on which a cell was reached tells by its colour who got there.
class Flood {
  public:
    explicit Flood(const Board& board)
        : board(board), time(board.now), front(ONLY[board.heads[0]] | ONLY[board.heads[1]]), free(board.free) {}

    // Go on until the flood is this many steps old, an even number, or has run out.
    void run_to(int steps) {
        for (int end = min(board.now + steps, NEVER - 1); time < end && any(front);) {
            on_odd_steps |= advance();
            on_even_steps |= advance();
        }
    }

    Cells reached() const { return on_odd_steps | on_even_steps; }

    Cells territory(int side) const {
        Cells same_colour = colour_of(board.heads[side]) ? BLACK : INSIDE - BLACK;
        return (on_even_steps & same_colour) | (on_odd_steps - same_colour);
    }

  private:
    const Board& board;
    int time;
    Cells front, free, on_odd_steps = {}, on_even_steps = {};

    Cells advance() {
        front = front.neighbours() & free;
        free = (free ^ front) | board.freed[++time];
        return front;
    }
};

// Write each seat's territory, without the cells that are still under a body. There is none once the match is over.
inline void write_overlay(Json& json, const Position& position) {
    static Board board;
    Cells territories[2] = {};
    if (outcome(position) == RUNNING) {
        board.set_up(position, 0);
        Flood flood(board);
        flood.run_to(2 * LONGEST);
        Cells empty = board.free - board.freed[0];
        for (int seat = 0; seat < 2; seat++) {
            territories[seat] = (flood.territory(seat) - flood.territory(1 - seat)) & empty;
        }
    }
    json.open('{').key("territory").open('[');
    for (Cells cells : territories) {
        json.open('[');
        for (int cell = 0; cell < CELLS; cell++) {
            if (any(cells & ONLY[cell])) json.pair(row_of(cell), column_of(cell));
        }
        json.close(']');
    }
    json.close(']').close('}');
}
