// Runs the bot on your own machine: bot [STATES [ANSWERS]]
// It reads states as JSON and writes each answer as a line of JSON, by default on standard input and output.
// What the bot prints goes to standard error.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#undef main  // The build renames any main of the bot's, which the site does not call either.

extern "C" const char* kobAnswer(const char* request);

int kobMovesMade = 0;  // For the condition of a breakpoint.

namespace {

FILE* openFile(const char* path, const char* mode) {
    FILE* file = std::fopen(path, mode);
    if (!file) {
        std::perror(path);
        std::exit(1);
    }
    return file;
}

// Returns the next state, which may take several lines, without its white space. At the end it returns "".
std::string readState(FILE* states) {
    std::string json;
    for (int depth = 0, letter; (letter = std::fgetc(states)) != EOF;) {
        depth += letter == '{';
        if (depth > 0 && letter > ' ') json += static_cast<char>(letter);
        if (letter == '}' && --depth == 0) return json;
    }
    if (!json.empty()) {
        std::fputs("The last state is not a whole JSON object.\n", stderr);
        std::exit(1);
    }
    return json;
}

}

int main(int count, char** arguments) {
    FILE* states = count > 1 ? openFile(arguments[1], "r") : stdin;
    FILE* answers = count > 2 ? openFile(arguments[2], "w") : fdopen(dup(1), "w");
    dup2(2, 1);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    for (std::string state; !(state = readState(states)).empty(); kobMovesMade++) {
        std::fprintf(answers, "%s\n", kobAnswer(("{\"state\":" + state + "}").c_str()));
        std::fflush(answers);
    }
}
