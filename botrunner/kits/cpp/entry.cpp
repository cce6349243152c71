// What is compiled for each bot. An error here means that the bot has no fitting move function, or no main.
#include "kob.h"
#ifdef KOB_ENGINE
#include <stdexcept>
#endif

#include "bot.cpp"

#ifdef KOB_ENGINE
extern "C" [[gnu::visibility("default")]] void* kobMain() { return reinterpret_cast<void*>(&::main); }

::std::string kob::kit::ask(::kob::State&) { throw ::std::invalid_argument("A Gomocup engine plays only Gomoku."); }
#else
// The leading :: finds the bot's own function, even after `using namespace std`.
::std::string kob::kit::ask(::kob::State& kobState) { return ::kob::kit::toJson(::move(kobState)); }
#endif
