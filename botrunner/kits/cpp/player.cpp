// The program that plays a C++ bot, given as a library. Requests and replies share standard input's socket.
// The library is opened only after we have said that we are ready, as opening it runs the bot's constructors.
#include <cxxabi.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <initializer_list>
#include <new>
#include <typeinfo>

#include "forbidden.h"
#include "stack.h"
#include "trace.h"

namespace {

constexpr int DETAIL_BYTES = 400;  // Escaped, it still fits a reply.
FILE* replies;
const char* program;

[[noreturn]] void fail(const char* fault, const char* heading, const char* detail) {
    std::fflush(stdout);
    std::fprintf(replies, "{\"fault\":\"%s\",\"detail\":\"", fault);
    const trace::Text frames = trace::ofThisThread(program);
    char text[2 * DETAIL_BYTES + sizeof frames.lines];
    std::snprintf(text, DETAIL_BYTES, "%s%s", heading, detail);
    std::strcat(text, frames.lines);
    if (forbidden::latest) std::strcat(std::strcat(text, "\nEarlier, a call failed. "), forbidden::latest);
    for (const char* at = text; *at; at++) {
        unsigned char letter = *at;
        std::fprintf(replies, letter < ' ' || letter == '"' || letter == '\\' ? "\\u%04x" : "%c", letter);
    }
    std::fputs("\"}\n", replies);
    std::fflush(replies);
    _exit(1);
}

[[noreturn]] void reportUncaught() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (!type) fail("crash", "std::terminate was called", ", as it is when a thread is never joined.");
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    char heading[DETAIL_BYTES];
    std::snprintf(heading, sizeof heading, "Uncaught %s: ", name ? name : type->name());
    try {
        throw;
    } catch (const std::bad_alloc&) {
        fail("memory", "It ran out of memory: ", "std::bad_alloc");
    } catch (const std::exception& error) {
        fail("crash", heading, error.what());
    } catch (...) {
        fail("crash", heading, "it is no std::exception.");
    }
}

// Reports fatal signals, on the thread's spare stack, since the bot may have used up the ordinary one.
void reportSignals() {
    struct sigaction action{};
    action.sa_sigaction = [](int number, siginfo_t* fault, void* context) {
        if (number == SIGSEGV && stack::overflowed(fault->si_addr, context)) fail("crash", stack::OVERFLOW_DETAIL, "");
        fail("crash", "It was ended by a signal: ", strsignal(number));
    };
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP}) sigaction(number, &action, nullptr);
}

using Answer = const char* (*)(const char*);
using Main = int (*)(int, char**, char**);

template <class Function>
Function load(const char* path, const char* name) {
    void* library = dlopen(path, RTLD_NOW);
    void* function = library ? dlsym(library, name) : nullptr;
    if (function) return reinterpret_cast<Function>(function);
    const char* why = dlerror();
    if (std::strstr(why, " map ")) fail("memory", "Its global variables do not fit in memory.", "");
    fail("crash", "It could not be loaded", std::strrchr(why, ':') ? std::strrchr(why, ':') : "");
}

void sayReady() {
    std::fputs("{\"ready\":true}\n", replies);
    std::fflush(replies);
}

// Runs the bot as a whole program, whose output is buffered as it would be on any pipe.
[[noreturn]] void runEngine(int count, char** arguments) {
    dup2(fileno(replies), 0);
    sayReady();
    const Main run = load<Main (*)()>(arguments[0], "kobMain")();
    std::exit(run(count, arguments, environ));
}

}

// These stand in for the C library's, which would end with a signal that the sandbox does not let them send.
extern "C" [[noreturn]] void abort() noexcept { fail("crash", "abort() was called.", ""); }

extern "C" [[noreturn]] void __assert_fail(const char* test, const char* file, unsigned line, const char*) noexcept {
    char heading[DETAIL_BYTES];
    std::snprintf(heading, sizeof heading, "%s:%u: Assertion failed: ", file, line);
    fail("crash", heading, test);
}

int main(int count, char** arguments) {
    FILE* requests = fdopen(dup(0), "r");
    replies = fdopen(dup(0), "w");
    dup2(open("/dev/null", O_RDONLY), 0);
    // Buffered here, so that a report needs nothing from a heap that the bot has broken.
    static char unsent[BUFSIZ];
    std::setvbuf(replies, unsent, _IOFBF, sizeof unsent);
    program = arguments[0];
    std::set_terminate(reportUncaught);
    stack::prepareMainThread();
    reportSignals();
    sayReady();

    Answer answer = nullptr;
    char* line = nullptr;
    for (size_t room = 0; getline(&line, &room, requests) > 0;) {
        if (!answer) {  // The first request is the one to load.
            if (std::strstr(line, "\"engine\"")) runEngine(count - 1, arguments + 1);
            // By the line, so that a bot that crashes or runs out of time keeps what it had printed.
            std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
            answer = load<Answer>(arguments[1], "kobAnswer");
            continue;
        }
        const char* json = answer(line);
        std::fflush(stdout);
        std::fprintf(replies, "{\"answer\":%s}\n", json);
        std::fflush(replies);
    }
    _exit(0);
}
