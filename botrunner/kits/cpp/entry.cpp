// What is compiled for each bot. An error here means that the bot has no fitting move function, or no main.
#include "kob.h"
#ifdef KOB_ENGINE
#include <stdexcept>
#endif

#include "bot.cpp"

#ifdef KOB_ENGINE
// By its symbol, since another of the bot's files may define it, with either list of parameters.
#define KOB_QUOTED(text) #text
#define KOB_SYMBOL(prefix, name) KOB_QUOTED(prefix) name
extern "C" void kobOwnMain() asm(KOB_SYMBOL(__USER_LABEL_PREFIX__, "main"));
extern "C" [[gnu::visibility("default")]] void* kobMain() { return reinterpret_cast<void*>(&kobOwnMain); }

::std::string kob::kit::ask(::kob::State&) { throw ::std::invalid_argument("This is a whole program, which can't play this game."); }
#else
// The leading :: finds the bot's own function, even after `using namespace std`.
::std::string kob::kit::ask(::kob::State& kobState) { return ::kob::kit::toJson(::move(kobState)); }
#endif
