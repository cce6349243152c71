import pytest

from tests.botrunner.service import cpp

MOVE = "int move(const kob::State&) { return 0; }"


@pytest.fixture
def runner(runner):
    return runner.require("cpp")


def test_a_contest_programmers_habits_work(runner):
    bot = cpp("""\ufeff#include <bits/stdc++.h>\r
        using namespace std;\r
        #define int long long\r
        vector<string> seen;\r
        string move(kob::State state) {
            string word = "up";
            seen.push_back(move(word));
            thread([] { cout << "第" << seen.size(); }).join();
            cerr << (chrono::steady_clock::now().time_since_epoch().count() > 0 && random_device()() + 1LL);
            return seen.back();
        }
        signed main() { return 1; }""")
    decisions = runner.play(bot, {"step": 1}, {"step": 2})
    assert [(d["answer"], d["prints"]) for d in decisions] == [("up", "第11"), ("up", "第21")], decisions


def test_the_state_has_typed_getters(runner):
    state = {"i": -7, "l": 2**40, "d": 1.5e-9, "b": True, "f": False, "s": '蛇🐍"\\\n\x01', "n": None}
    state |= {"ints": [1, 2], "rows": [[3], []], "one": {"i": 4}, "many": [{}, {"i": 5}]}
    bot = cpp("""#include <cstdio>
        std::string move(const kob::State& s) {
            std::printf("%d %lld %g %d %d %d %zu ", s.getInt("i"), s.getLong("l"), s.getDouble("d"),
                s.getBoolean("b"), s.getBoolean("f"), s.has("n"), s.keys().size());
            std::printf("%d %d %d %d", s.getInts("ints")[1], s.getIntRows("rows")[0][0],
                s.getState("one").getInt("i"), s.getStates("many")[1].getInt("i"));
            return s.getString("s");
        }""")
    decision = runner.move(bot, state)
    assert (decision["answer"], decision["prints"]) == (state["s"], f"-7 {2**40} 1.5e-09 1 0 0 11 2 3 4 5")


def test_failures_are_explained(runner):
    bot = cpp("""#include <cassert>
        #include <cstdio>
        #include <cstdlib>
        int move(const kob::State& state) {
            std::puts("before");
            switch (state.getInt("case")) {
                case 0: return state.getInt("nope");
                case 1: return state.getString("case").size();
                case 2: return *(volatile int*)8;
                case 3: assert(1 > 2);
                case 4: std::abort();
                case 5: throw 5;
                case 6: return std::vector<int>().at(3);
                default: std::exit(4);
            }
        }""")
    causes = ['no "nope". Its keys are [case]', "is not a string", "Segmentation fault", "bot.cpp:10: Assertion failed"]
    causes += ["abort()", "Uncaught int", "std::out_of_range", "status 4"]
    for case, cause in enumerate(causes):
        decision = runner.move(bot, {"case": case})
        assert (decision["fault"], decision["prints"], cause in decision["detail"]) == ("crash", "before\n", True), (
            decision
        )


@pytest.mark.parametrize(
    "mistake",
    [
        "return *(volatile int*)8 + n;",
        "return std::vector<int>(1).at(n);",
        "volatile int own = n; return f(n + 1) + own;",
    ],
    ids=["signal", "exception", "endless recursion"],
)
def test_a_crash_names_its_lines(runner, mistake):
    source = f"""#include <vector>
        [[gnu::noinline]] int f(int n) {{ {mistake} }}
        int move(const kob::State& state) {{
            return 1 + f(state.getInt("n"));
        }}"""
    detail = runner.move(cpp(source), {"n": 5})["detail"]
    caller = 2 if "own" in mistake else 4
    assert f"\n  at bot.cpp:2\n  from bot.cpp:{caller}" in detail


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        (f"int early = *(volatile int*)8; {MOVE}", "crash"),
        ("char table[1 << 29]; int move(const kob::State& s) { return table[s.keys().size()]++; }", "memory"),
    ],
    ids=["constructor", "globals"],
)
def test_failing_to_load_is_the_bots_fault(runner, source, fault):
    assert runner.move(cpp(source))["fault"] == fault


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        ("int move(const kob::State&) {\r\n  return nope;\r\n}", 2, "'nope' was not declared"),
        ("int move(const kob::State&) {\n  return 0;\n", 2, "at end of input"),
        (f"\n#include <no/such.hpp>\n{MOVE}", 2, "no/such.hpp"),
        (f"struct Cell {{}};\nbool same = std::vector<Cell>() == std::vector<Cell>();\n{MOVE}", 2, "operator=="),
        ('int move(const kob::State& s) {\n  if (s.has("a")) return 1;\n}', 3, "end of non-void function"),
        ("int helper(); int move(const kob::State&) { return helper(); }", None, "undefined reference to `helper()'"),
        ("using namespace std; int main() {}", None, "move(const kob::State& state)"),
        ('#include "/dev/urandom"', None, "gave up"),
    ],
    ids=["name", "brace", "header", "template", "no return", "link", "no move", "endless"],
)
def test_errors_are_placed(runner, source, line, message):
    build = runner.compile(cpp(source))
    diagnostic = build["diagnostics"][0]
    assert (build["ok"], diagnostic["line"], message in diagnostic["message"]) == (False, line, True), build
