// Reads each line with the C++ kit, and prints it again with the kit's own writers.
#include "state.cpp"

using kob::kit::Json;
using kob::kit::toJson;

std::string kob::kit::ask(State&) { return ""; }

static std::string written(const Json& value) {
    if (value.kind == Json::Null) return "null";
    if (value.kind == Json::Boolean) return value.whole ? "true" : "false";
    if (value.kind == Json::Whole) return toJson(value.whole);
    if (value.kind == Json::Text) return toJson(value.text);
    if (value.kind == Json::Real) {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.17e", value.real);
        return digits;
    }
    const bool object = value.kind == Json::Object;
    std::string items;
    for (const Json& item : value.items) {
        items += (items.empty() ? "" : ",") + (object ? toJson(item.key) + ':' : "") + written(item);
    }
    return object ? '{' + items + '}' : '[' + items + ']';
}

int main() {
    char* line = nullptr;
    for (size_t room = 0; getline(&line, &room, stdin) > 0;) {
        const std::string request = line;  // It has no spare room, so that a read past its end is caught.
        const char* at = request.c_str();
        Json value;
        kob::kit::readValue(at, value);
        std::puts(written(value).c_str());
        std::fflush(stdout);
    }
}
