// The bot's own frames of the current stack, where GCC was built with libbacktrace. It allocates nothing
// with malloc, so it works after the bot has trampled its heap.
#pragma once

#include <cstdio>
#include <cstring>

#ifdef KOB_BACKTRACE
#include <backtrace.h>
#endif

namespace trace {

struct Text {
    char lines[400] = "";
    int frames = 0;
};

inline Text ofThisThread([[maybe_unused]] const char* program) {
    Text text;
#ifdef KOB_BACKTRACE
    auto ignore = [](void*, const char*, int) {};
    auto note = [](void* data, uintptr_t, const char* file, int line, const char*) {
        Text& text = *static_cast<Text*>(data);
        const char* name = file ? std::strrchr(file, '/') : nullptr;
        if (!file || std::strcmp(name ? name + 1 : file, "bot.cpp")) return 0;
        size_t used = std::strlen(text.lines);
        std::snprintf(text.lines + used, sizeof text.lines - used, "\n  %s bot.cpp:%d", used ? "from" : "at", line);
        return int(++text.frames == 12);
    };
    if (auto* state = backtrace_create_state(program, 0, ignore, nullptr)) backtrace_full(state, 0, note, ignore, &text);
#endif
    return text;
}

}
