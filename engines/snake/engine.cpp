// The snake engine. Read it in this order:
//
// - cells.h, rules.h: bitboards, and the game.
// - board.h: making and taking back moves, with a timetable of the tails.
// - territory.h, features.h, network.h: what a position is worth. training/ makes the weights.
// - table.h, endgame.h, search.h: alpha-beta, and proofs.
// - chance.h, champion.h, rating.h: the move to play, and the ratings of the analysis.

#include "../common/ratings.h"
#include "rating.h"

// How many positions each kind of request visits.
constexpr int MOVE_BUDGET = 220'000, QUICK_BUDGET = 36'000, DEEP_BUDGET = 420'000;

static Search search;

void clear_tables() { search.clear(Table::MOST_BITS); }

int choose_move(const Position& position, int seat) { return decide(search, position, seat, MOVE_BUDGET); }

void rate_choice(const Position& position, int seat, int played, Effort effort, Rating& of_played, Rating& other) {
    if (search.lines.half_full()) clear_tables();
    Rating ratings[4];
    rate_all(search, position, seat, effort == Effort::QUICK ? QUICK_BUDGET : DEEP_BUDGET, ratings);
    other.move = NO_MOVE;
    for (const Rating& rating : ratings) {
        if (rating.move == played) of_played = rating;
        else if (other.move == NO_MOVE || is_better(rating, other)) other = rating;
    }
}

int rate_moves(const Position& position, int seat, Rating* ratings) {
    rate_all(search, position, seat, DEEP_BUDGET, ratings);
    return 4;
}

#include "../common/requests.h"
