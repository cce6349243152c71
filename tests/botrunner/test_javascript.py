import pytest

from tests.botrunner.service import javascript


@pytest.fixture
def runner(runner):
    return runner.require("javascript")


@pytest.mark.parametrize(
    "source",
    [
        "function move(state) { return state.say; } // no newline",
        "'use strict';\nconst move = (state) => state.say",
        "module.exports = { move: (state) => state.say };",
        "module.exports = (state) => state.say;",
        "exports.move = (state) => state.say;",
        "export const KEY = 'say';\nexport default function move(state) { return state[KEY]; }",
        "function move(state) { return state.say; }\nexport { move };",
        "\ufeff" + "// 注释\r\n" * 20_000 + "function move(state) {\r\n  return state.say;\r\n}\r\n",
    ],
    ids=range(8),
)
def test_each_way_to_define_move_plays(runner, source):
    decision = runner.move(javascript(source), {"say": "上"})
    assert decision["answer"] == "上", decision


@pytest.mark.parametrize(
    ("source", "line", "column", "message"),
    [
        ("function move(state) {\r\n  return 1 +;\r\n}", 2, 13, "Unexpected token"),
        ("export function move(state) {\n  let a, a;\n}", 2, 10, "already been declared"),
        ("class Bot { move(state) {} }", None, None, "function move(state)"),
        ("", None, None, "function move(state)"),
    ],
)
def test_errors_are_placed(runner, source, line, column, message):
    (diagnostic,) = runner.compile(javascript(source))["diagnostics"]
    assert (diagnostic["line"], diagnostic["column"]) == (line, column)
    assert message in diagnostic["message"]


def test_compiling_runs_nothing(runner):
    assert runner.compile(javascript("process.exit(1); function move() {}"))["ok"]


def test_state_lasts_the_match_and_prints_come_with_their_move(runner):
    bot = javascript("""let moves = 0;
        function move(state) {
            console.log("第", ++moves, [1]); console.error("!"); process.stdout.write("x");
            return performance.now() > 0 && Math.random() < 1 && moves;
        }""")
    decisions = runner.play(bot, {"step": 1}, {"step": 2})
    assert [(d["answer"], d["prints"]) for d in decisions] == [(n, f"第 {n} [ 1 ]\n!\nx") for n in (1, 2)]


def test_a_trace_shows_the_bots_lines_only(runner):
    decision = runner.move(javascript("function look(s) {\n  return s.a.b;\n}\nfunction move(s) { look(s); }"))
    assert decision["detail"].splitlines()[1:] == ["    at look (bot.js:2:14)", "    at move (bot.js:4:20)"]


@pytest.mark.parametrize(
    ("source", "fault", "cause"),
    [
        ("function move() { move(); }", "crash", "Maximum call stack"),
        ("function move() { throw null; }", "crash", "It threw null"),
        ("function move() { throw new Error('蛇'.repeat(9999)); }", "crash", "蛇蛇"),
        ("function move() { process.exit(3); }", "crash", "status 3"),
        ("const move = 1;", "crash", "no function called move"),
        ("require('lodash'); function move() {}", "crash", "Cannot find module 'lodash'"),
        ("async function move() { return 0; }", "invalid", "async"),
        ("function move() { return 1n; }", "invalid", "BigInt"),
    ],
)
def test_failures_are_explained(runner, source, fault, cause):
    decision = runner.move(javascript(source))
    assert (decision["fault"], cause in decision["detail"]) == (fault, True), decision
