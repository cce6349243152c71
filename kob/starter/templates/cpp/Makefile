# From the bot's folder: make -f .kob/Makefile
# For the site's speed:  make -f .kob/Makefile -B CXXFLAGS=-O2
CXXFLAGS ?= -g -O0

FILES := $(shell find . -name '.?*' -prune -o -type f -print)
# entry.cpp includes bot.cpp. Beside it, name any source that is included too, or is a program of its own.
SOURCES := $(filter-out ./bot.cpp,$(filter %.cpp %.cc %.cxx,$(FILES))) $(wildcard .kob/*.cpp)

.kob/build/bot: bot.cpp $(SOURCES) $(filter %.h %.hpp %.hh %.inc,$(FILES))
	mkdir -p .kob/build
	$(CXX) -std=gnu++20 -pthread -Werror=return-type -Dmain=botMain $(CXXFLAGS) -iquote . -I .kob $(SOURCES) -o $@
