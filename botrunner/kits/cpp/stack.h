// The stacks of a bot's threads, and telling their overflow from other bad accesses.
#pragma once

#include <alloca.h>
#include <dlfcn.h>
#include <pthread.h>
#include <sys/resource.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>

namespace stack {

constexpr size_t MAIN_BYTES = 64 << 20, THREAD_BYTES = 8 << 20, SPARE_BYTES = 1 << 17;
constexpr char OVERFLOW_DETAIL[] =
    "Stack overflow: the recursion is too deep, or a local array too large. The stack has 64 MB, and 8 MB in other threads.";

inline thread_local uintptr_t top;

// Gives this thread a spare stack for signals, and notes where its ordinary one begins.
inline void watch(char* spare, const void* beginning) {
    top = reinterpret_cast<uintptr_t>(beginning);
    stack_t signals{};
    signals.ss_sp = spare;
    signals.ss_size = SPARE_BYTES;
    sigaltstack(&signals, nullptr);
}

// An address between the stack pointer and the top can fail only because the stack has ended.
inline bool overflowed([[maybe_unused]] const void* address, [[maybe_unused]] void* context) {
#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
    const mcontext_t& registers = static_cast<ucontext_t*>(context)->uc_mcontext;
#ifdef __x86_64__
    const uintptr_t pointer = registers.gregs[REG_RSP];
#else
    const uintptr_t pointer = registers.sp;
#endif
    constexpr uintptr_t PUSHED_BYTES = 4096;  // A push writes below the pointer before it moves it.
    const auto at = reinterpret_cast<uintptr_t>(address);
    return pointer - PUSHED_BYTES <= at && at < top;
#else
    return false;
#endif
}

inline void prepareMainThread() {
    static char spare[SPARE_BYTES];
    watch(spare, __builtin_frame_address(0));
    // Claimed now, so that the heap can't take its part of the address space.
    rlimit limit{};
    if (!getrlimit(RLIMIT_STACK, &limit) && limit.rlim_cur > MAIN_BYTES + (1 << 19)) {
        *static_cast<volatile char*>(alloca(MAIN_BYTES)) = 0;
    }
#ifdef __linux__
    // Otherwise each thread would reserve as much as the main one.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_BYTES);
    pthread_setattr_default_np(&attributes);
#endif
}

}

#ifdef __GLIBC__
// Stands in for the C library's, so that an overflow is reported in any thread.
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*), void* argument) noexcept {
    static const auto create = reinterpret_cast<decltype(&pthread_create)>(dlsym(RTLD_NEXT, "pthread_create"));
    struct Start {
        void* (*run)(void*);
        void* argument;
        char spare[stack::SPARE_BYTES];

        static void end(void* start) {
            stack_t none{};
            none.ss_flags = SS_DISABLE;
            sigaltstack(&none, nullptr);
            std::free(start);
        }
    };
    static const pthread_key_t owner = [] {
        pthread_key_t key;
        pthread_key_create(&key, Start::end);
        return key;
    }();
    auto watched = [](void* data) {
        auto* start = static_cast<Start*>(data);
        pthread_setspecific(owner, start);
        stack::watch(start->spare, __builtin_frame_address(0));
        return start->run(start->argument);
    };
    auto* start = static_cast<Start*>(std::malloc(sizeof(Start)));
    if (!start) return EAGAIN;
    start->run = run;
    start->argument = argument;
    const int error = create(thread, attributes, watched, start);
    if (error) std::free(start);
    return error;
}
#endif
