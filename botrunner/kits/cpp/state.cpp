// Linked into every bot: the state, and the one function that the player calls.
#include <climits>
#include <cstdio>
#include <stdexcept>

#include "json.h"
#include "kob.h"

namespace kob {

using gomoku::Point;
using kit::Json;

namespace {

const Json& as(Json::Kind kind, const Json& value, const std::string& key, const char* expected) {
    if (value.kind != kind) throw std::invalid_argument("The state's \"" + key + "\" is not " + expected + ".");
    return value;
}

int asInt(const Json& value, const std::string& key, const char* expected) {
    long long number = as(Json::Whole, value, key, expected).whole;
    if (number < INT_MIN || number > INT_MAX) throw std::out_of_range("The state's \"" + key + "\" is too big for an int.");
    return static_cast<int>(number);
}

std::vector<int> asInts(const Json& value, const std::string& key, const char* expected) {
    std::vector<int> numbers;
    for (const Json& item : as(Json::List, value, key, expected).items) numbers.push_back(asInt(item, key, expected));
    return numbers;
}

}

State::State() : object(new Json) {}
State::State(const Json& object) : object(new Json(object)) {}
State::State(const State& other) : State(*other.object) {}
State::~State() { delete object; }

State& State::operator=(const State& other) {
    *object = *other.object;
    return *this;
}

std::vector<std::string> State::keys() const {
    std::vector<std::string> names;
    for (const Json& member : object->items) names.push_back(member.key);
    return names;
}

bool State::has(const std::string& key) const {
    for (const Json& member : object->items) {
        if (member.key == key) return member.kind != Json::Null;
    }
    return false;
}

const Json& State::get(const std::string& key) const {
    for (const Json& member : object->items) {
        if (member.key == key) return member;
    }
    std::string known;
    for (const Json& member : object->items) known += (known.empty() ? "" : ", ") + member.key;
    throw std::invalid_argument("The state has no \"" + key + "\". Its keys are [" + known + "].");
}

int State::getInt(const std::string& key) const { return asInt(get(key), key, "a whole number"); }
long long State::getLong(const std::string& key) const { return as(Json::Whole, get(key), key, "a whole number").whole; }
bool State::getBoolean(const std::string& key) const { return as(Json::Boolean, get(key), key, "true or false").whole; }
std::string State::getString(const std::string& key) const { return as(Json::Text, get(key), key, "a string").text; }
std::vector<int> State::getInts(const std::string& key) const { return asInts(get(key), key, "a list of whole numbers"); }
State State::getState(const std::string& key) const { return State(as(Json::Object, get(key), key, "an object")); }

double State::getDouble(const std::string& key) const {
    const Json& value = get(key);
    return value.kind == Json::Whole ? value.real : as(Json::Real, value, key, "a number").real;
}

std::vector<std::vector<int>> State::getIntRows(const std::string& key) const {
    const char* expected = "a list of lists of whole numbers";
    std::vector<std::vector<int>> rows;
    for (const Json& row : as(Json::List, get(key), key, expected).items) rows.push_back(asInts(row, key, expected));
    return rows;
}

std::vector<Point> State::getPoints(const std::string& key) const {
    std::vector<Point> points;
    for (const std::vector<int>& pair : getIntRows(key)) {
        if (pair.size() != 2) throw std::invalid_argument("The state's \"" + key + "\" is not a list of points.");
        points.push_back({pair[0], pair[1]});
    }
    return points;
}

std::vector<State> State::getStates(const std::string& key) const {
    const char* expected = "a list of objects";
    std::vector<State> states;
    for (const Json& item : as(Json::List, get(key), key, expected).items) {
        states.emplace_back(as(Json::Object, item, key, expected));
    }
    return states;
}

std::string kit::toJson(long long number) { return std::to_string(number); }
std::string kit::toJson(Point point) { return toJson(std::vector<int>{point.row, point.column}); }
std::string kit::toJson(std::pair<int, int> point) { return toJson(Point{point.first, point.second}); }

std::string kit::toJson(const std::vector<int>& numbers) {
    std::string json;
    for (int number : numbers) json += (json.empty() ? "" : ",") + std::to_string(number);
    return '[' + json + ']';
}

std::string kit::toJson(std::string_view text) {
    std::string json = "\"";
    for (unsigned char letter : text) {
        char escaped[8] = {static_cast<char>(letter)};
        if (letter < ' ' || letter == '"' || letter == '\\') std::snprintf(escaped, sizeof escaped, "\\u%04x", letter);
        json += escaped;
    }
    return json + '"';
}

}

// Takes a request for a move, and gives the answer as JSON, which lasts until the next call.
extern "C" [[gnu::visibility("default")]] const char* kobAnswer(const char* request) {
    static std::string answer;
    kob::kit::Json parsed;
    kob::kit::readValue(request, parsed);
    kob::State state(parsed.items.front());
    answer = kob::kit::ask(state);
    return answer.c_str();
}
