// Thinks for `think_ms` of CPU time, and leaves a thread that would think on between turns.
#include <ctime>
#include <thread>

int move(const kob::State& state) {
    std::clock_t until = std::clock() + state.getLong("think_ms") * CLOCKS_PER_SEC / 1000;
    if (state.getInt("step") == 1) {
        std::thread([] { for (volatile bool pondering = true; pondering;) {} }).detach();
    }
    while (std::clock() < until) {}
    return 0;
}
