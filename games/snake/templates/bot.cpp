// A snake bot. move() is called once a step, and what you print goes to your log.
//
//   state.getIntRows("walls")     13 rows of 14 numbers, 1 for a wall
//   state.getIntRows("you")       your cells as {row, column}, head first
//   state.getIntRows("opponent")  the same for the other snake
//   state.getBoolean("grows")     whether the tails stay where they are on this step

#include <string>
#include <vector>

#include "kob.h"

using Rows = std::vector<std::vector<int>>;

const std::string NAMES[] = {"up", "right", "down", "left"};
const int DOWN[] = {-1, 0, 1, 0};
const int RIGHT[] = {0, 1, 0, -1};

// Count the free cells that can be reached from this one, blocking each as it is counted.
int room(Rows& blocked, int row, int column) {
    if (blocked[row][column]) {
        return 0;
    }
    blocked[row][column] = 1;
    int count = 1;
    for (int d = 0; d < 4; d++) {
        count += room(blocked, row + DOWN[d], column + RIGHT[d]);
    }
    return count;
}

// Go where there is most room.
std::string move(const kob::State& state) {
    Rows blocked = state.getIntRows("walls");
    Rows you = state.getIntRows("you");
    for (Rows snake : {you, state.getIntRows("opponent")}) {
        // A tail that moves on leaves its cell free.
        if (!state.getBoolean("grows")) {
            snake.pop_back();
        }
        for (const auto& cell : snake) {
            blocked[cell[0]][cell[1]] = 1;
        }
    }

    std::string best = "up";
    int bestScore = 0;
    for (int d = 0; d < 4; d++) {
        Rows copy = blocked;
        int score = room(copy, you[0][0] + DOWN[d], you[0][1] + RIGHT[d]);
        if (score > bestScore) {
            best = NAMES[d];
            bestScore = score;
        }
    }
    return best;
}
