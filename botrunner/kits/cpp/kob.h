// What a C++ bot is given. It is included before the bot's first line, and stays small so that saving is quick.
#ifndef KOB_H
#define KOB_H

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kob {

namespace kit {
struct Json;
}

// A namespace of its own, so that a bot that is `using namespace kob` can have a Point of its own.
namespace gomoku {
// A place on a board, as Gomoku's move returns it: return {7, 7};
struct Point {
    int row, column;
    bool operator==(const Point&) const = default;
};
}

// What a bot is told on its turn: a JSON object, whose keys each game's rules list.
// A key that is missing, or holds another type, throws std::invalid_argument.
class State {
public:
    State();
    explicit State(const kit::Json& object);
    State(const State& other);
    State& operator=(const State& other);
    ~State();

    std::vector<std::string> keys() const;
    // Whether the key is there and not null.
    bool has(const std::string& key) const;

    int getInt(const std::string& key) const;
    long long getLong(const std::string& key) const;
    double getDouble(const std::string& key) const;
    bool getBoolean(const std::string& key) const;
    std::string getString(const std::string& key) const;
    std::vector<int> getInts(const std::string& key) const;
    // A list of lists of whole numbers, such as a board or a list of cells.
    std::vector<std::vector<int>> getIntRows(const std::string& key) const;
    std::vector<gomoku::Point> getPoints(const std::string& key) const;
    // A nested object, and a list of them.
    State getState(const std::string& key) const;
    std::vector<State> getStates(const std::string& key) const;

private:
    const kit::Json& get(const std::string& key) const;

    kit::Json* object;  // Owned; a smart pointer's header would double the time that this one takes.
};

namespace kit {
std::string toJson(std::string_view text);
std::string toJson(long long number);
std::string toJson(gomoku::Point point);
std::string toJson(const std::vector<int>& numbers);
std::string toJson(std::pair<int, int> point);
template <class Enum>
    requires(__is_enum(Enum))
std::string toJson(Enum member) {
    return toJson(static_cast<long long>(member));
}
// A std::array, without the cost of its header.
template <template <class, std::size_t> class Array>
std::string toJson(const Array<int, 2>& point) {
    return toJson(gomoku::Point{point[0], point[1]});
}
// The bot's answer, as JSON.
std::string ask(State& state);
}

}

#endif
