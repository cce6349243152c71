import pytest

from games.catalog import GAMES
from tests.botrunner.service import java

SNAKE = GAMES["snake"]
START = SNAKE.start(1, 2, {})
# The second position is the shorter, so that what is left of the first would show.
STATES = [SNAKE.bot_input(position, 0) for position in (SNAKE.step(START, [0, 2]), START)]
LENGTHS = [len(state["classic"]) for state in STATES]

NEXT_MOVE = "static int calls; public Integer nextMove(String input) { return input.length() + calls++; }"
READ_FILE = 'new java.util.Scanner(new java.io.File("input.txt")).next()'

CLASSIC = {
    "own package": f"package com.kob.utils; public class Bot implements com.kob.utils.BotInterface {{ {NEXT_MOVE} }}",
    "unqualified": f"package a.b; public class Snake implements BotInterface {{ {NEXT_MOVE} }}",
    "no package": f"class 蛇 implements BotInterface {{ Object o = new Object() {{}}; {NEXT_MOVE} }}",
    "imported": f"package a; import b.c.BotInterface; public class B implements BotInterface {{ {NEXT_MOVE} }}",
    "wildcard": f"import java.util.*; import b.c.*; public class B implements BotInterface {{ {NEXT_MOVE} }}",
    "other package": f"package a; public class B implements x.y.BotInterface {{ {NEXT_MOVE} }}",
    "own interface": f"""package a;
        public interface BotInterface {{ Integer nextMove(String input); }}
        abstract class Base implements a.BotInterface {{ {NEXT_MOVE} }}
        public class B extends Base {{ public static void main(String[] a) {{ System.out.println(0); }} }}""",
    "windows file with decoys": (
        "\ufeff// package wrong; public class Decoy implements Supplier<Integer> {\r\n"
        "/* 中文注释 interface BotInterface {} */ package right;\r\n"
        'class Cell { String s = "public class Fake { public static void main(String[] a) {} }"; }\r\n'
        f"public class Real implements BotInterface {{ {NEXT_MOVE} }}\r\n"
    ),
    "supplier": f"""package com.kob;
        public class Bot implements java.util.function.Supplier<Integer> {{
            {NEXT_MOVE}
            public Integer get() {{
                try {{ return nextMove({READ_FILE}); }} catch (java.io.IOException e) {{ throw new Error(e); }}
            }}
        }}""",
    "main with a file": f"""
        class Dice implements java.util.function.Supplier<Integer> {{ public Integer get() {{ return 4; }} }}
        public class Main {{
            {NEXT_MOVE}
            public static void main(String[] a) throws Exception {{
                System.out.println("思考 3");
                System.out.print(new Main().nextMove({READ_FILE}));
                System.out.close();
                System.err.println(1);
            }}
        }}""",
    "main that exits": f"""import static java.lang.System.exit;
        public class Main {{
            static long wide = 1L << 40;
            {NEXT_MOVE}
            public static void main(String[] a) {{
                try {{
                    System.out.println(new Main().nextMove(new java.util.Scanner(System.in).nextLine()));
                    exit(0);
                }} catch (Throwable t) {{ System.out.println(0); }}
            }}
        }}""",
    "main with a thread": f"""public class Main {{
            {NEXT_MOVE}
            public static void main(String[] a) {{
                new Thread(null, () -> {{
                    System.out.println(new Main().nextMove(new java.util.Scanner(System.in).next()));
                    System.exit(0);
                }}, "deep", 1 << 24).start();
            }}
        }}""",
}


@pytest.fixture
def runner(runner):
    return runner.require("java")


def native(body, members=""):
    return java(f"public class Any {{ {members}\npublic Object move(kob.State state) {{\n{body}\n}} }}")


@pytest.mark.parametrize("form", CLASSIC)
def test_a_classic_bot_gets_each_position_with_fresh_statics(runner, form):
    decisions = runner.play(java(CLASSIC[form]), *STATES)
    assert [decision["answer"] for decision in decisions] == LENGTHS, decisions


def test_the_input_file_and_the_class_library_work_in_each_sandbox(each_runner):
    source = """
        import java.nio.file.*;
        public class Bot {
            public static void main(String[] a) throws Exception {
                new java.security.SecureRandom().nextInt();
                System.out.printf("%s %.1f%n", java.time.LocalDate.now(), Math.random());
                String line = new java.util.Scanner(new java.io.File("input.txt")).next();
                System.out.println(line.equals(Files.readString(Path.of("input.txt"))) ? line.chars().count() : 0);
            }
        }"""
    decisions = each_runner.require("java").play(java(source), *STATES)
    assert [decision["answer"] for decision in decisions] == LENGTHS, decisions


def test_a_classic_bot_need_not_close_its_input_file(runner):
    decisions = runner.play(java(CLASSIC["supplier"]), *STATES * 75)
    assert [decision["answer"] for decision in decisions] == LENGTHS * 75


def test_one_instance_lasts_the_match(runner):
    bot = native('System.out.print("第" + ++moves); return moves == 1 ? "up" : moves;', "int moves;")
    assert [(d["answer"], d["prints"]) for d in runner.play(bot, *STATES)] == [("up", "第1"), (2, "第2")]


def test_the_state_has_typed_getters(runner):
    state = {"i": -7, "l": 2**40, "d": 1.5e-9, "b": True, "s": '蛇🐍"\\\n\x01', "n": None}
    state |= {"ints": [1, 2], "rows": [[1], []], "one": {"i": 3}, "many": [{"i": 4}]}
    bot = native("""return new Object[] {
        state.getInt("i"), state.getLong("l"), state.getDouble("d"), state.getBoolean("b"), state.getString("s"),
        state.has("n"), state.getInts("ints"), state.getIntRows("rows"), state.get("one"),
        state.getState("one").getInt("i") + state.getStates("many")[0].getInt("i")};""")
    answer = runner.move(bot, state)["answer"]
    assert answer == [
        -7,
        2**40,
        1.5e-9,
        True,
        state["s"],
        False,
        [1, 2],
        [[1], []],
        {"i": 3},
        7,
    ]


def test_failures_are_explained_in_the_bots_own_terms(runner):
    bot = native("""switch (state.getInt("case")) {
        case 0: return state.getInt("nope");
        case 1: return state.getString("case");
        case 2: return move(state);
        case 3: System.exit(4);
        case 4: throw new Error("蛇".repeat(9999));
        default: return new Object(); }""")
    decisions = [runner.move(bot, {"case": case}) for case in range(6)]
    assert [decision["fault"] for decision in decisions] == ["crash"] * 5 + ["invalid"]
    assert decisions[0]["detail"] == (
        'java.lang.IllegalArgumentException: The state has no "nope". Its keys are [case].\n\tat Any.move(Bot.java:4)\n'
    )
    causes = ["is not a string", "StackOverflowError", "System.exit(4)", "蛇蛇", "java.lang.Object"]
    for decision, cause in zip(decisions[1:], causes, strict=True):
        assert cause in decision["detail"]


@pytest.mark.parametrize(
    ("source", "line", "column", "message"),
    [
        ("\ufeffclass B {\r\n\tint x = 1\r\n}", 2, 11, "';' expected"),
        ("package a;\nimport org.joor.Reflect;\nclass B {}", 2, 16, "package org.joor does not exist"),
        ("class B { int move(int state) { return 0; } }", None, None, "No class here is a bot"),
        ("", None, None, "No class here is a bot"),
        ("class B { int x = " + "(" * 100_000 + "1; }", None, None, "gave up"),
    ],
    ids=["syntax", "library", "no bot", "empty", "too deep"],
)
def test_errors_are_placed(runner, source, line, column, message):
    build = runner.compile(java(source))
    diagnostic = build["diagnostics"][0]
    assert (build["ok"], diagnostic["line"], diagnostic["column"]) == (False, line, column)
    assert message in diagnostic["message"]


def test_compiling_runs_nothing(runner):
    assert runner.compile(native("return 0;", "static { Runtime.getRuntime().halt(1); }"))["ok"]
