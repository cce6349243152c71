// The evaluation of the hard bot (games/snake/house/hard/territory.py), for a sparring partner that costs little.
#pragma once

#include "../territory.h"

class Evaluation {
  public:
    void prepare() {}

    int operator()(const Board& board) const {
        Flood flood(board);
        flood.run_to(20);
        // Doubled, since the search uses the lowest bit.
        return 2 * (worth(flood.territory(0) | ONLY[board.heads[0]]) - worth(flood.territory(1) | ONLY[board.heads[1]]));
    }

  private:
    static int worth(Cells cells) {
        int size = count(cells), links = count(cells & cells.up()) + count(cells & cells.left());
        return int(200 * __builtin_logf(size + 2)) - 15 * size + 12 * links - 7 * count(cells & RIM);
    }
};
