// The rules of snake, as in games/snake/rules.py.
#pragma once

#include "../common/game.h"
#include "cells.h"

// Two snakes of this length fill the board.
constexpr int LONGEST = (ROWS - 2) * (COLUMNS - 2) / 2;

enum class Cause { NONE, TIMEOUT, WALL, SELF, HEAD_ON, OPPONENT };

struct Position {
    // The cells without a wall.
    Cells floor;
    int steps, length;
    // Head first. A snake may grow once more as it crashes.
    unsigned char bodies[2][LONGEST + 1];
    Cause causes[2];
};

// Return whether the snakes grow on this step, counted from 1.
constexpr bool grows(int step) { return step <= 10 || step % 3 == 1; }

// Return the move that leads from one cell to the other, or NO_MOVE if they are not neighbours.
constexpr int move_between(int from, int to) {
    for (int move = 0; move < 4; move++) {
        if (from + OFFSETS[move] == to) return move;
    }
    return NO_MOVE;
}

inline bool read_position(Input& input, Position& position) {
    position = {};
    position.steps = input.read(0, 1'000'000);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int cell = cell_at(row, column), lowest = is_inside(cell) ? 0 : 1;
            if (!input.read(lowest, 1)) position.floor |= ONLY[cell];
        }
    }
    position.length = input.read(1, LONGEST);
    Cells free = position.floor;
    for (auto& body : position.bodies) {
        for (int index = 0; index < position.length; index++) {
            int row = input.read(0, ROWS - 1), cell = cell_at(row, input.read(0, COLUMNS - 1));
            if (!any(free & ONLY[cell]) || (index && move_between(body[index - 1], cell) == NO_MOVE)) return false;
            free ^= ONLY[cell];
            body[index] = cell;
        }
    }
    return input.valid();
}

inline int move_of(int first, int second) { return first < 4 && second == 0 ? first : NO_MOVE; }

inline int outcome(const Position& position) {
    bool first_out = position.causes[0] != Cause::NONE, second_out = position.causes[1] != Cause::NONE;
    return first_out && second_out ? DRAWN : first_out ? 1 : second_out ? 0 : RUNNING;
}

inline bool acts(const Position&, int) { return true; }

inline bool is_legal(const Position&, int, int move) { return move >= 0; }

inline Cause collision(const Position& position, int seat) {
    const unsigned char *body = position.bodies[seat], *other = position.bodies[1 - seat];
    if (!any(position.floor & ONLY[body[0]])) return Cause::WALL;
    for (int index = 1; index < position.length; index++) {
        if (body[index] == body[0]) return Cause::SELF;
    }
    for (int index = 0; index < position.length; index++) {
        if (other[index] == body[0]) return index == 1 && other[0] == body[1] ? Cause::HEAD_ON : Cause::OPPONENT;
    }
    return Cause::NONE;
}

inline void play(Position& position, Step step) {
    if (step.moves[0] < 0 || step.moves[1] < 0) {
        // The board stays as it is, so a move into a wall still beats no move.
        for (int seat = 0; seat < 2; seat++) {
            if (step.moves[seat] < 0) position.causes[seat] = Cause::TIMEOUT;
        }
        return;
    }
    position.length += grows(++position.steps);
    for (int seat = 0; seat < 2; seat++) {
        unsigned char* body = position.bodies[seat];
        for (int index = position.length - 1; index > 0; index--) body[index] = body[index - 1];
        body[0] += OFFSETS[step.moves[seat]];
    }
    for (int seat = 0; seat < 2; seat++) position.causes[seat] = collision(position, seat);
}

inline void write_action(Json& json, int move) { json.number(move); }

inline void write_view(Json& json, const Position& position) {
    static constexpr const char* CAUSES[] = {nullptr, "timeout", "wall", "self", "head_on", "opponent"};
    json.open('{').key("snakes").open('[');
    for (const auto& body : position.bodies) {
        json.open('[');
        for (int index = 0; index < position.length; index++) json.pair(row_of(body[index]), column_of(body[index]));
        json.close(']');
    }
    json.close(']').key("headings");
    const auto& [first, second] = position.bodies;
    if (position.length == 1) json.null();
    else json.pair(move_between(first[1], first[0]), move_between(second[1], second[0]));
    json.key("causes").open('[');
    for (Cause cause : position.causes) json.text(CAUSES[int(cause)]);
    json.close(']').close('}');
}
