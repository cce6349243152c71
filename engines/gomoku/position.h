// The rules, as in games/gomoku/rules.py, and what a board shows of a position.
#pragma once

#include "../common/game.h"
#include "board.h"

struct Position {
    Board board;
    int seed;
    u8 stones[AREA];
    // The winning line, if its length is not 0.
    struct Run {
        int first, step, length;
    } run;
    // Why each seat lost or drew, or null.
    const char* causes[2];
};

// Return the longest run that the mover would have through a point.
inline Position::Run longest_run(const Position& position, int point) {
    PointSet own = PointSet::of(point);
    for (int index = position.board.mover(); index < position.board.stones; index += 2) own.add(position.stones[index]);
    auto is_own = [&](int other) { return on_board(other) && own.has(other); };
    Position::Run longest = {};
    for (int step : DIRECTIONS) {
        Position::Run run = {point, step, 0};
        while (is_own(run.first - step)) run.first -= step;
        while (is_own(run.first + run.length * step)) run.length++;
        if (run.length > longest.length) longest = run;
    }
    return longest;
}

inline void place_stone(Position& position, int point) {
    Board& board = position.board;
    if (board.fives[board.mover()].has(point)) {
        position.run = longest_run(position, point);
        position.causes[board.waiter()] = "five";
    }
    position.stones[board.stones] = point;
    board.place(point);
    if (board.full() && !position.run.length) position.causes[0] = position.causes[1] = "full";
}

bool read_position(Input& input, Position& position) {
    position = {Board::start(), input.read(-__INT_MAX__ - 1, __INT_MAX__), {}, {}, {}};
    for (int count = input.read(0, AREA); count; count--) {
        int row = input.read(0, SIZE - 1), point = point_at(row, input.read(0, SIZE - 1));
        if (!position.board.empty.has(point)) return false;
        place_stone(position, point);
        if (outcome(position) != RUNNING) return false;
    }
    return true;
}

int move_of(int row, int column) { return row < SIZE && column < SIZE ? point_at(row, column) : NO_MOVE; }

int outcome(const Position& position) {
    if (position.causes[0]) return position.causes[1] ? DRAWN : 1;
    return position.causes[1] ? 0 : RUNNING;
}

bool acts(const Position& position, int seat) { return seat == position.board.mover(); }

bool is_legal(const Position& position, int seat, int move) {
    return move == RESIGN || (acts(position, seat) && position.board.empty.has(move));
}

void play(Position& position, Step step) {
    for (int seat = 0; seat < 2; seat++) {
        if (step.moves[seat] == RESIGN) position.causes[seat] = "resigned";
    }
    if (outcome(position) != RUNNING) return;
    int seat = position.board.mover();
    if (step.moves[seat] == NO_MOVE) position.causes[seat] = "timeout";
    else place_stone(position, step.moves[seat]);
}

void write_action(Json& json, int move) { json.pair(row_of(move), column_of(move)); }

void write_view(Json& json, const Position& position) {
    json.open('{').key("stones").open('[');
    for (int index = 0; index < position.board.stones; index++) write_action(json, position.stones[index]);
    json.close(']').key("line");
    if (auto [first, step, length] = position.run; length) {
        json.open('[');
        for (int index = 0; index < length; index++) write_action(json, first + index * step);
        json.close(']');
    } else {
        json.null();
    }
    json.key("causes").open('[').text(position.causes[0]).text(position.causes[1]).close(']').close('}');
}

// Each point is listed once for a seat, under the strongest threat that it would make.
void write_overlay(Json& json, const Position& position) {
    const Board& board = position.board;
    auto write_points = [&](const char* name, PointSet points) {
        json.key(name).open('[');
        points.each([&](int point) { write_action(json, point); });
        json.close(']');
    };
    json.open('{').key("threats").open('[');
    for (int seat = 0; seat < 2; seat++) {
        PointSet wins = board.open_fours[seat];
        board.empty.each([&](int point) {
            if (count_at_least(board.shapes[point], seat, OPEN_THREE) > 1) wins.add(point);
        });
        json.open('{');
        write_points("fives", board.fives[seat]);
        write_points("fours", board.fours[seat] - wins - board.fives[seat]);
        write_points("wins", wins - board.fives[seat]);
        json.close('}');
    }
    json.close(']').close('}');
}
