"""C++ bots of several files, large ones, and whole programs."""

import re
from pathlib import Path

import pytest

from tests.botrunner.service import ROOT, cpp, question

KIT = ROOT / "botrunner" / "kits" / "cpp"
CALLS_HELPER = "int helper(); int move(const kob::State&) { return helper(); }"


@pytest.fixture
def runner(runner):
    return runner.require("cpp")


def test_a_project_builds_as_it_does_at_home(each_runner):
    source = """#include "kob.h"
        #include "search.h"
        #include "pasted.cpp"
        #include <vendored.h>
        #include <fstream>
        asm(".pushsection .rodata; embedded: .incbin \\"data/开局.txt\\"; .popsection");
        extern "C" [[gnu::visibility("hidden")]] const char embedded[];
        int registered;
        std::vector<int> move(const kob::State& state) {
            int read = 0;
            std::ifstream("data/开局.txt") >> read;
            return {search(state), pasted(), VENDORED, read, embedded[0], registered};
        }"""
    files = {
        "include/search.h": "#pragma once\nint search(const kob::State& state);",
        "src/搜索 1.cpp": '\ufeff#include "search.h"\r\nint search(const kob::State& s) { return s.getInt("step"); }',
        "src/registers.cc": "extern int registered; static int done = registered = 6;",
        "pasted.cpp": "int pasted() { return 2; }",
        "lib/vendored.h": "#define VENDORED 3",
        "data/开局.txt": "4",
        "tests/search.cpp": "#include <gtest/gtest.h>",
        "arena.cpp": '#include "bot.cpp"\nint main() {}',
        **{name: (KIT / name).read_bytes() for name in ("kob.h", "state.cpp", "json.h", "entry.cpp")},
    }
    decision = each_runner.require("cpp").move(each_runner.with_files(cpp(source), files), {"step": 1})
    assert decision["answer"] == [1, 2, 3, 4, ord("4"), 6], decision


def test_a_file_that_looks_like_a_program_is_linked_if_it_is_needed_and_is_none(runner):
    files = {
        "helper.cpp": "int helper() { return 7; }\n#ifdef LOCAL\nint main() {}\n#endif",
        "tool.cpp": "int helper() { return 8; } int main() {}",
    }
    assert runner.move(runner.with_files(cpp(CALLS_HELPER), files))["answer"] == 7


@pytest.mark.parametrize(
    ("files", "file", "line", "message"),
    [
        ({"a/h.cpp": '#include "../b/表 1.h"', "b/表 1.h": "\nint x = nope;"}, "b/表 1.h", 2, "'nope'"),
        ({"entry.cpp": "int helper() {\n  return nope;\n}"}, "entry.cpp", 2, "'nope'"),
        ({"a.cpp": "int gone();\nint helper() { return gone() + 1; }"}, "a.cpp", 2, "undefined reference to `gone()'"),
        (dict.fromkeys(("a.cpp", "b.cpp"), "\nint helper() { return 1; }"), "b.cpp", 2, "also defined at a.cpp:2"),
        ({"a.cpp": "int helper() { return 1; } int main() {}"}, "a.cpp", None, "a main of its own"),
    ],
    ids=["header", "source", "undefined", "twice", "own main"],
)
def test_errors_name_their_file(runner, files, file, line, message):
    build = runner.compile(runner.with_files(cpp(CALLS_HELPER), files))
    last = build["diagnostics"][-1]
    assert (last["file"], last["line"], message in last["message"]) == (file, line, True), build
    assert "kob-botrunner" not in str(build)


def test_a_crash_names_each_file(runner):
    files = {"src/helper.cpp": "#include <cassert>\nint helper() { assert(1 > 2); return 0; }"}
    detail = runner.move(runner.with_files(cpp(CALLS_HELPER.replace("helper(); }", "helper() + 1; }")), files))[
        "detail"
    ]
    assert detail == "src/helper.cpp:2: Assertion failed: 1 > 2\n  at src/helper.cpp:2\n  from bot.cpp:1"


def test_the_compiler_sees_no_other_bots_files(each_runner):
    other = each_runner.require("cpp").with_files(cpp(CALLS_HELPER), {"own.cpp": "int helper() { return 1; }"})
    seat = question(other)
    assert each_runner.decide(seat)[0]["answer"] == 1
    (process,) = each_runner.bots()
    (file,) = Path(process.cmdline()[-1]).parents[1].glob("bot-*/own.cpp")
    build = each_runner.compile(each_runner.with_files(cpp(f'#include "{file}"\n{CALLS_HELPER}'), {"a.h": ""}))
    each_runner.release(seat["key"])
    assert re.search("No such file|Permission denied", build["diagnostics"][0]["message"]), build


@pytest.mark.slow
@pytest.mark.parametrize(
    "table",
    [
        "struct Entry { int depth; } table[16'000'000] = {-1};",
        "struct Entry { long long key = 0; int depth = -1, value = 0; } table[1 << 20];",
    ],
    ids=["initialiser", "default values"],
)
def test_a_large_initialised_table_plays(runner, table):
    bot = cpp(table + 'int move(const kob::State& state) { return table[state.getInt("step")].depth--; }')
    decision = runner.move(bot, {"step": 0})
    assert decision["answer"] == -1, decision


def test_a_table_that_is_too_large_is_explained(runner):
    table = "int table[40'000'000] = {1};"
    build = runner.compile(cpp(table + "int move(const kob::State& s) { return table[s.keys().size()]++; }"))
    (diagnostic,) = build["diagnostics"]
    assert "may take 64 MB" in diagnostic["message"]
    assert "fill it on the first move" in diagnostic["message"]


def test_the_stack_has_64_mb_and_an_overflow_is_named(runner):
    bot = cpp("""#include <thread>
        int descend(int n) { volatile char frame[960]; frame[0] = 1; return n ? descend(n - 1) + frame[0] : 0; }
        [[gnu::noinline]] int wide(int at) { volatile char frame[100 << 20]; frame[at] = 1; return frame[0]; }
        int move(const kob::State& state) {
            if (state.has("wide")) return wide(state.getInt("wide"));
            if (state.has("thread")) std::thread(descend, -1).join();
            std::vector<std::jthread> threads(8);
            for (auto& thread : threads) thread = std::jthread(descend, 5000);
            return descend(state.getInt("depth"));
        }""")
    assert runner.move(bot, {"depth": 65_000})["answer"] == 65_000
    for state in ({"wide": 0}, {"thread": True}, {"depth": -1}):
        decision = runner.move(bot, state)
        assert (decision["fault"], decision["detail"][:14]) == ("crash", "Stack overflow"), decision
    assert decision["detail"].endswith("\n  at bot.cpp:2\n  from bot.cpp:2\n  [repeated frames left out]")


def test_a_forbidden_call_is_explained(each_runner):
    bot = cpp("""#include <fstream>
        #include <sys/socket.h>
        int move(const kob::State& state) {
            if (state.has("system")) return std::system("pause") != 0;
            if (state.has("popen")) return !popen("true", "r");
            if (state.has("socket")) return socket(AF_INET, SOCK_STREAM, 0) < 0;
            if (state.has("read")) return !std::ifstream("missing.txt");
            if (!std::ofstream("notes.txt")) std::abort();
            return 0;
        }""")
    rules = {"system": "start a process", "socket": "use the network", "popen": "start a process"}
    read, *refused, write = each_runner.require("cpp").play(bot, *({name: 1} for name in ("read", *rules, "write")))
    assert (read["answer"], read["prints"]) == (1, "")
    for decision, rule in zip(refused, rules.values(), strict=True):
        assert (decision["answer"], f"A bot can't {rule}" in decision["prints"]) == (1, True), decision
    assert "A bot can't create or change files" in write["detail"]


@pytest.mark.parametrize(
    "reading",
    [
        "line = argv[1];",
        "std::cin >> line;",
        'std::freopen("input.txt", "r", stdin); std::cin >> line;',
        'std::ifstream("input.txt") >> line;',
    ],
)
def test_a_classic_program_plays(runner, reading):
    bot = cpp(f"""#include <fstream>
        #include <iostream>
        int main(int argc, char** argv) {{
            std::string line;
            {reading}
            std::cout << (std::stoi(line.substr(line.find('#') + 1)) > 6 ? 0 : 2);
        }}""")
    decisions = runner.play(bot, *({"classic": f"0101#{row}#1#()#1#12#()"} for row in (11, 1)))
    assert [decision["answer"] for decision in decisions] == [0, 2], decisions


def test_main_needs_no_type_but_a_function_needs_its_value(runner):
    source = '#include <stdio.h>\nmain() { printf("%c", getchar()); }\n'
    assert runner.require("cpp").move(cpp(source), {"classic": "2#"})["answer"] == 2
    (error,) = runner.compile(cpp(source + "int way() {}"))["diagnostics"]
    assert (error["line"], "no return statement" in error["message"]) == (3, True)


@pytest.mark.parametrize("kind", ["enum", "enum class"])
def test_a_member_of_an_enum_is_an_answer(runner, kind):
    source = kind + " Way { UP, RIGHT };\nWay move(const kob::State&) { return Way::RIGHT; }"
    assert runner.require("cpp").move(cpp(source))["answer"] == 1
