// What each game's engine implements. `requests.h` answers the hosts with these functions alone.
//
// An engine counts positions and uses integers, so that it gives the same answer on every machine.
#pragma once

#include "input.h"
#include "json.h"

// A move is a number from 0 in the game's own terms, or one of these.
constexpr int NO_MOVE = -1, RESIGN = -2;

// How a match stands. A win is the winner's seat, 0 or 1.
constexpr int RUNNING = -1, DRAWN = 2;

// No match of either game is longer.
constexpr int MAX_STEPS = 256;

// The chance of a certain win. A chance is an expected score, in which a draw counts half.
constexpr int CERTAIN = 1000;

// A move is a blunder, a mistake or an inaccuracy if its chance is this much below the best move's.
constexpr int BLUNDER = 300, MISTAKE = 200, INACCURACY = 100;

// A smaller chance is too slight for its loss to be held against a move.
constexpr int SLIGHT = 30;

// Both seats' moves on one step.
struct Step {
    short moves[2];
};

// The steps that an engine expects, in order.
struct Line {
    int length;
    Step steps[MAX_STEPS];
};

// What a search has proven for the seat that moves. Where both seats move at once, the opponent is taken to see each
// move before answering it. So a win holds whatever the opponent does, and a loss needs them to guess right.
enum class Proof { NONE, WIN, LOSS, DRAW };

// What one move is worth to the seat that plays it.
struct Rating {
    int move;
    Proof proof;
    // CERTAIN for a proven win, 0 for a proven loss and half for a proven draw. An estimate is neither 0 nor CERTAIN.
    int chance;
    // It starts with this move. A proven line runs to the end of the match, and the proof needs no more steps.
    Line line;
};

// QUICK is for every step of a match, and DEEP for the few on which it may have been decided.
enum class Effort { QUICK, DEEP };

// The state of a match. Each game defines it, as a plain value that can be copied.
struct Position;

// The rules, which tests hold against those in Python.

// Read a running position. Return false if the words describe none.
bool read_position(Input& input, Position& position);
// Convert an action to a move. A number `n` comes as (n, 0), and a pair as its two numbers. NO_MOVE if it is none.
int move_of(int first, int second);
// Return RUNNING, DRAWN or the winner's seat.
int outcome(const Position& position);
bool acts(const Position& position, int seat);
// Return whether the rules accept this move, or RESIGN, from the seat. They accept a move into a wall.
bool is_legal(const Position& position, int seat, int move);
// Play one step. NO_MOVE from a seat that acts is a timeout.
void play(Position& position, Step step);
// Write a move from 0 as an action in a record.
void write_action(Json& json, int move);
// Write what `Game.view` gives in Python.
void write_view(Json& json, const Position& position);
// Write what the board can show of who controls what, such as territory or threats. It takes no search.
void write_overlay(Json& json, const Position& position);

// The search. The position is running, and the seat acts in it.

// Forget all earlier searches. Every request starts with this.
void clear_tables();
// Return the champion's move.
int choose_move(const Position& position, int seat);
// Rate the best move other than `played`, and `played` itself unless it is below 0. Both are searched equally deep.
// If there is no other move, `other.move` is NO_MOVE.
void rate_choice(const Position& position, int seat, int played, Effort effort, Rating& of_played, Rating& other);
// Rate the moves that a board shows, and return how many. Among them is every move within MISTAKE of the best.
// There is room for MAX_STEPS ratings, in any order.
int rate_moves(const Position& position, int seat, Rating* ratings);
