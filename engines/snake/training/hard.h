// The evaluation of the hard bot (games/snake/house/hard/territory.py), for a sparring partner that costs little.
#pragma once

#include "../territory.h"

class Evaluation {
  public:
    void prepare() {}

    int operator()(const Board& board) const {
        Flood flood(board);
        flood.run_to(20);
        auto worth_to = [&](int side) { return worth(flood.territory(side) | ONLY[board.heads[side]]); };
        // Doubled, since the search uses the lowest bit.
        return 2 * (worth_to(0) - worth_to(1));
    }

  private:
    static int worth(Cells cells) {
        int size = count(cells), links = count(cells & cells.up()) + count(cells & cells.left());
        return int(200 * __builtin_logf(size + 2)) - 15 * size + 12 * links - 7 * count(cells & RIM);
    }
};
