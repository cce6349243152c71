// Reads the runner's JSON, which is always well formed, has no blanks, and escapes only ASCII.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

namespace kob::kit {

struct Json {
    enum Kind { Null, Boolean, Whole, Real, Text, List, Object } kind = Null;
    long long whole = 0;
    double real = 0;
    std::string text;
    std::string key;  // Of a member of an object.
    std::vector<Json> items;
};

inline std::string readText(const char*& at) {
    static constexpr char escapes[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    std::string text;
    for (at++; *at != '"'; at++) {
        if (*at != '\\') {
            text += *at;
        } else if (*++at == 'u') {
            text += static_cast<char>(std::strtol(std::string(at + 1, 4).c_str(), nullptr, 16));
            at += 4;
        } else {
            const char* escape = std::strchr(escapes, *at);
            text += escape ? meanings[escape - escapes] : *at;
        }
    }
    at++;
    return text;
}

inline void readValue(const char*& at, Json& value) {
    if (*at == '"') {
        value.kind = Json::Text;
        value.text = readText(at);
    } else if (*at == '[' || *at == '{') {
        value.kind = *at++ == '[' ? Json::List : Json::Object;
        while (*at != ']' && *at != '}') {
            Json& item = value.items.emplace_back();
            if (value.kind == Json::Object) {
                item.key = readText(at);
                at++;
            }
            readValue(at, item);
            at += *at == ',';
        }
        at++;
    } else if (*at == 'n' || *at == 't' || *at == 'f') {
        value.kind = *at == 'n' ? Json::Null : Json::Boolean;
        value.whole = *at == 't';
        at += *at == 'f' ? 5 : 4;
    } else {
        char* end;
        value.kind = Json::Whole;
        errno = 0;
        value.real = value.whole = std::strtoll(at, &end, 10);
        if (*end == '.' || *end == 'e' || errno == ERANGE) {
            value.kind = Json::Real;
            value.real = std::strtod(at, &end);
        }
        at = end;
    }
}

}
