// What is compiled for each bot. An error here means that the bot has no fitting move function.
#include "kob.h"

#include "bot.cpp"

// The leading :: finds the bot's own function, even after `using namespace std`.
::std::string kob::kit::ask(::kob::State& kobState) { return ::kob::kit::toJson(::move(kobState)); }
