// Converts a value to the score that self-play has shown it to bring.
#pragma once

#include "../common/game.h"
#include "table.h"

// Return the logistic function of value / UNIT, in thousandths.
inline int logistic(int value) {
    // At 0, 0.5, 1 and so on.
    static constexpr int POINTS[] = {500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998, 998, 999, 999};
    constexpr int GAP = UNIT / 2;
    int size = min(magnitude(value), 14 * GAP), index = size / GAP;
    int chance = POINTS[index] + (POINTS[index + 1] - POINTS[index]) * (size % GAP) / GAP;
    return value < 0 ? CERTAIN - chance : chance;
}

// The network's log-odds need no correction after a search, as training/calibrate.py shows.
inline int chance_of(int value) {
    if (is_proven(value)) return value > 0 ? CERTAIN : 0;
    return logistic(value);
}
