// The bot's own frames of the current stack, where GCC was built with libbacktrace. It allocates nothing
// with malloc, so it works after the bot has trampled its heap.
#pragma once

#include <cstdio>
#include <cstring>
#include <iterator>

#ifdef KOB_BACKTRACE
#include <backtrace.h>
#endif

namespace trace {

struct Text {
    char lines[1200] = "";
    struct Place {
        const char* file;
        int line, times;
    } places[12] = {};
    int frames = 0;
    bool folding = false;

    // Adds a frame, or folds it if it has been shown twice. Returns whether there is room for more.
    bool add(const char* file, int line) {
        Place* place = places;
        while (place != std::end(places) && place->file && (place->line != line || std::strcmp(place->file, file))) place++;
        if (place == std::end(places)) return false;
        *place = {file, line, place->times + 1};
        const size_t used = std::strlen(lines), room = sizeof lines - used;
        if (place->times <= 2) {
            std::snprintf(lines + used, room, "\n  %s %s:%d", used ? "from" : "at", file, line);
        } else if (!folding) {
            std::snprintf(lines + used, room, "\n  [repeated frames left out]");
        }
        folding = place->times > 2;
        return true;
    }
};

inline Text ofThisThread([[maybe_unused]] const char* program) {
    Text text;
#ifdef KOB_BACKTRACE
    static constexpr char ROOT[] = "/project/";  // What the compiler is told to call the bot's folder.
    static constexpr int MOST_FRAMES = 5000;     // A full stack has millions, and the clock is running.
    auto ignore = [](void*, const char*, int) {};
    auto note = [](void* data, uintptr_t, const char* file, int line, const char*) {
        Text& text = *static_cast<Text*>(data);
        const bool own = file && !std::strncmp(file, ROOT, sizeof ROOT - 1);
        return int((own && !text.add(file + sizeof ROOT - 1, line)) || ++text.frames == MOST_FRAMES);
    };
    if (auto* state = backtrace_create_state(program, 0, ignore, nullptr)) backtrace_full(state, 0, note, ignore, &text);
#endif
    return text;
}

}
