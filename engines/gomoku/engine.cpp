// The Gomoku engine: how many nodes each kind of request may take.
#include "champion.h"
#include "position.h"
#include "rater.h"

#include "../common/requests.h"

constexpr int MOVE_NODES = 105'000, QUICK_NODES = 45'000, DEEP_NODES = 340'000, RATINGS_NODES = 320'000;

void clear_tables() {
    clear_search();
    prover.clear();
}

int choose_move(const Position& position, int) { return think(position.board, position.seed, MOVE_NODES).move; }

void rate_choice(const Position& position, int, int played, Effort effort, Rating& of_played, Rating& other) {
    Rater(position.board, effort == Effort::QUICK ? QUICK_NODES : DEEP_NODES).rate_choice(played, of_played, other);
}

int rate_moves(const Position& position, int, Rating* ratings) {
    return Rater(position.board, RATINGS_NODES).rate_moves(ratings);
}
