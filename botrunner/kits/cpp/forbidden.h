// Says why a call failed that the sandbox forbids. In C++ such a call only returns an error, which few bots look at.
// These functions enforce nothing: each calls the C library's own.
#pragma once

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace forbidden {

constexpr char PROCESS[] = "A bot can't start a process or another program. Call the code directly, or use threads.";
constexpr char NETWORK[] = "A bot can't use the network.";
constexpr char WRITING[] = "A bot can't create or change files. Keep data in variables, and print what you want to see.";

inline const char* latest;

inline void explain(bool failed, const char* rule) {
    const int error = errno;
    if (!failed || (error != EPERM && error != EACCES && error != EROFS) || latest == rule) return;
    latest = rule;
    dprintf(STDERR_FILENO, "[%s]\n", rule);
    errno = error;
}

template <class Result, class... Arguments>
Result call(const char* name, Arguments... arguments) {
    errno = 0;
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <class... Stream>
FILE* openStream(const char* name, const char* path, const char* mode, Stream... stream) {
    FILE* opened = call<FILE*>(name, path, mode, stream...);
    explain(!opened && std::strpbrk(mode, "wa+"), WRITING);
    return opened;
}

#ifdef __GLIBC__
// They get their symbols by asm, as the headers may declare those names as macros or inline functions.
int ownSystem(const char* command) asm("system");
FILE* ownPopen(const char* command, const char* mode) asm("popen");
pid_t ownFork() asm("fork");
int ownSocket(int domain, int type, int protocol) asm("socket");
int ownOpen(const char* path, int flags, mode_t mode) asm("open");
FILE* ownFopen(const char* path, const char* mode) asm("fopen");
FILE* ownFopen64(const char* path, const char* mode) asm("fopen64");
FILE* ownFreopen(const char* path, const char* mode, FILE* stream) asm("freopen");

int ownSystem(const char* command) {
    const int status = call<int>("system", command);
    explain(status, PROCESS);
    return status;
}

FILE* ownPopen(const char* command, const char* mode) {
    FILE* pipe = call<FILE*>("popen", command, mode);
    if (!pipe && errno == ENOMEM) errno = EPERM;  // Some versions of glibc give this for every failure.
    explain(!pipe, PROCESS);
    return pipe;
}

pid_t ownFork() {
    const pid_t child = call<pid_t>("fork");
    explain(child < 0, PROCESS);
    return child;
}

int ownSocket(int domain, int type, int protocol) {
    const int descriptor = call<int>("socket", domain, type, protocol);
    explain(descriptor < 0, NETWORK);
    return descriptor;
}

// Without dlsym, which may allocate, since a crash report opens files too.
int ownOpen(const char* path, int flags, mode_t mode) {
    const int descriptor = openat(AT_FDCWD, path, flags, mode);
    explain(descriptor < 0 && (flags & O_ACCMODE) != O_RDONLY, WRITING);
    return descriptor;
}

FILE* ownFopen(const char* path, const char* mode) { return openStream("fopen", path, mode); }
FILE* ownFopen64(const char* path, const char* mode) { return openStream("fopen64", path, mode); }
FILE* ownFreopen(const char* path, const char* mode, FILE* stream) { return openStream("freopen", path, mode, stream); }
#endif

}
