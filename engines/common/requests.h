// The interface of the WebAssembly module, which docs/engines.md describes. A game's `engine.cpp` includes it last.
#pragma once

#include "analysis.h"

// The host takes the JSON at this address: any progress first, and the answer last.
extern "C" __attribute__((import_module("host"), import_name("send"))) void send(const char* text, int size);

namespace requests {

enum Kind { MOVE, FRAMES, RATINGS, ANALYSIS };

constexpr int MAX_WORDS = 4096, MAX_BYTES = 4 << 20;
inline int words[MAX_WORDS];
inline char output[MAX_BYTES];
inline Match match;

// Read a position and the steps played from it. Return what is wrong with them, or null.
inline const char* read_match(Input& input) {
    if (!read_position(input, match.positions[0]) || !input.valid()) return "the position is not valid";
    match.length = input.read(0, MAX_STEPS);
    for (int index = 0; index < match.length; index++) {
        const Position& position = match.positions[index];
        if (outcome(position) != RUNNING) return "the moves go on after the match has ended";
        for (int seat = 0; seat < 2; seat++) {
            int first = input.read(RESIGN, 255), second = input.read(0, 255);
            int move = first < 0 ? first : move_of(first, second);
            if (first != NO_MOVE && (move == NO_MOVE || !is_legal(position, seat, move))) return "a move is not legal";
            match.steps[index].moves[seat] = move;
        }
        match.positions[index + 1] = position;
        play(match.positions[index + 1], match.steps[index]);
    }
    return input.valid() && input.finished() ? nullptr : "the moves are not valid";
}

inline void write_frames(Json& json) {
    json.open('[');
    for (int index = 0; index <= match.length; index++) {
        const Position& position = match.positions[index];
        int result = outcome(position);
        write_view(json.open('{').key("view"), position);
        write_overlay(json.key("overlay"), position);
        json.key("acting").open('[');
        for (int seat = 0; seat < 2; seat++) {
            if (result == RUNNING && acts(position, seat)) json.number(seat);
        }
        json.close(']').key("places");
        if (result == RUNNING) json.null();
        else json.pair(result == 1 ? 2 : 1, result == 0 ? 2 : 1);
        json.close('}');
    }
    json.close(']');
}

// Write the ratings of a seat's moves, best first.
inline void write_ratings(Json& json, int seat) {
    static Rating ratings[MAX_STEPS];
    const Rating* order[MAX_STEPS];
    int count = rate_moves(match.end(), seat, ratings);
    for (int index = 0; index < count; index++) {
        int place = index;
        for (; place && is_better(ratings[index], *order[place - 1]); place--) order[place] = order[place - 1];
        order[place] = &ratings[index];
    }
    json.open('[');
    for (int index = 0; index < count; index++) {
        write_rating(json.open('{'), *order[index]);
        json.key("mistake").text(mistake_of(*order[index], *order[0])).close('}');
    }
    json.close(']');
}

inline void analyse(Json& json) {
    static Analysis analysis;
    analysis.run(match, [&](int index) {
        analysis.write_step(json.open('{').key("progress"), index);
        json.close('}');
        send(json.data(), json.size());
        json.clear();
    });
    json.open('{').key("answer").open('{').key("steps").open('[');
    for (int index = 0; index < match.length; index++) analysis.write_step(json, index);
    analysis.write_decisive(json.close(']').key("decisive"));
    json.close('}');
}

// Write the answer into an object that is left open, or return why there is none.
inline const char* answer(Input input, Json& json) {
    int kind = input.read(MOVE, ANALYSIS), seat = input.read(0, 1);
    if (const char* error = read_match(input)) return error;
    bool running = outcome(match.end()) == RUNNING;
    if (kind == ANALYSIS && running) return "the match has not ended";
    if ((kind == MOVE || kind == RATINGS) && !(running && acts(match.end(), seat))) return "that seat is not to move";

    if (kind != FRAMES) clear_tables();
    if (kind != ANALYSIS) json.open('{').key("answer");
    switch (kind) {
    case MOVE: write_move(json, choose_move(match.end(), seat)); break;
    case FRAMES: write_frames(json); break;
    case RATINGS: write_ratings(json, seat); break;
    case ANALYSIS: analyse(json); break;
    }
    return nullptr;
}

}  // namespace requests

// Return where the host writes a request of this many words, or null if it is too long.
extern "C" __attribute__((export_name("reserve"))) int* reserve(int count) {
    return count <= requests::MAX_WORDS ? requests::words : nullptr;
}

// Answer the request that the host has written.
extern "C" __attribute__((export_name("run"))) void run(int count) {
    Json json(requests::output, requests::MAX_BYTES);
    const char* error = requests::answer(Input(requests::words, count), json);
    if (error) json.open('{').key("error").text(error);
    json.close('}');
    send(json.data(), json.size());
}
