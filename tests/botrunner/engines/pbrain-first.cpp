#include <cstdio>
#include <cstring>

bool taken[225];
int stones;

void move() {
    int cell = 0;
    while (taken[cell]) cell++;
    taken[cell] = true;
    std::fputs("thinking\n", stderr);
    std::printf("MESSAGE %d stones\n%d,%d\n", ++stones, cell % 15, cell / 15);
}

int main() {
    for (char line[99]; std::fgets(line, sizeof line, stdin); std::fflush(stdout)) {
        auto is = [&](const char* command) { return !std::strncmp(line, command, std::strlen(command)); };
        int x, y;
        if (std::sscanf(is("TURN") ? line + 4 : line, "%d,%d", &x, &y) == 2) taken[y * 15 + x] = ++stones;
        if (is("START")) std::puts("OK");
        if (is("BEGIN") || is("TURN") || is("DONE")) move();
        if (is("END")) break;
    }
}
