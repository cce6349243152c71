"""Java bots of several files, and the limits that ordinary programs meet."""

import pytest

from tests.botrunner.service import ROOT, java

CALLS_HELPER = "public class Bot { public int move(kob.State state) { return search.Helper.help(state); } }"
HELPER = "package search;\npublic class Helper {\npublic static int help(kob.State state) { return %s; } }"


@pytest.fixture
def runner(runner):
    return runner.require("java")


def test_a_project_builds_as_it_does_at_home(each_runner):
    source = """import java.nio.file.*;
        public class Bot {
            public Object[] move(kob.State state) throws Exception {
                return new Object[] {search.Helper.help(state), new 开局().line,
                    Files.readString(Path.of("数据/a.txt")),
                    new String(Bot.class.getResourceAsStream("/数据/a.txt").readAllBytes()),
                    Class.forName("Plugin").getName()};
            }
        }"""
    files = {
        "src/search/Helper.java": HELPER % 'state.getInt("step")',
        "开局.java": '\ufeffclass 开局 {\r\n String line = "中"; }',
        "Plugin.java": "public class Plugin { public int move(kob.State state) { return 0; } }",
        "数据/a.txt": "book",
        "module-info.java": "module bot {}",
        "kob/State.java": (ROOT / "botrunner/kits/java/kob/State.java").read_bytes(),
    }
    decision = each_runner.require("java").move(each_runner.with_files(java(source), files), {"step": 1})
    assert decision["answer"] == [1, "中", "book", "book", "Plugin"], decision


def test_files_that_the_bot_does_not_use_stop_nothing_and_a_trace_names_each_file(runner):
    files = {
        "search/Helper.java": HELPER % '1 / state.getInt("step")',
        "HelperTest.java": "import org.junit.Test; class HelperTest { @Test void helps() {} }",
        "old/Bot.java": CALLS_HELPER,
    }
    first, second = runner.play(runner.with_files(java(CALLS_HELPER), files), {"step": 1}, {"step": 0})
    assert first["answer"] == 1, first
    assert second["detail"].splitlines()[1:] == ["\tat search.Helper.help(Helper.java:3)", "\tat Bot.move(Bot.java:1)"]


def test_errors_name_their_file(runner):
    build = runner.compile(runner.with_files(java(CALLS_HELPER), {"search/Helper.java": HELPER % "nope"}))
    assert [(each["file"], each["line"]) for each in build["diagnostics"]] == [("search/Helper.java", 3)]


def test_a_classic_bot_may_bring_its_interface_and_unused_imports_from_java_8(runner):
    source = """package com.kob;
        import sun.reflect.generics.tree.Tree;
        import com.sun.org.apache.xpath.internal.operations.*;
        import javafx.util.Pair;
        public class Bot implements com.kob.BotInterface { public Integer nextMove(String line) { return two(); } }"""
    interface = (
        "package com.kob; interface BotInterface { Integer nextMove(String s); default int two() { return 2; } }"
    )
    decision = runner.move(runner.with_files(java(source), {"BotInterface.java": interface}), {"classic": "0"})
    assert decision["answer"] == 2, decision


def test_a_used_import_of_a_hidden_class_is_an_error(runner):
    build = runner.compile(java("import javafx.util.Pair;\nclass Bot { Pair<String, String> pair; }"))
    assert "javafx.util does not exist" in build["diagnostics"][0]["message"]


def test_limits_and_forbidden_calls_are_explained(each_runner):
    bot = java("""import java.nio.file.*; class Bot {
        int descend(int depth) { return depth == 0 ? 0 : descend(depth - 1) + 1; }
        Object move(kob.State state) throws Exception {
            if (state.has("process")) return Runtime.getRuntime().exec("true");
            if (state.has("socket")) return new java.net.ServerSocket(0, 1, java.net.InetAddress.getLoopbackAddress());
            if (state.has("writer")) return new java.io.FileWriter("notes.txt");
            if (state.has("path")) return Files.writeString(Path.of("notes.txt"), "");
            return descend(state.getInt("depth"));
        } }""")
    deep, endless = each_runner.require("java").play(bot, {"depth": 500_000}, {"depth": -1})
    assert deep["answer"] == 500_000, deep
    assert (endless["fault"], endless["detail"][:14]) == ("crash", "Stack overflow"), endless
    assert endless["detail"].endswith(
        "Error\n" + "\tat Bot.descend(Bot.java:2)\n" * 2 + "\t[repeated frames left out]\n"
    )
    for case, rule in {"process": "start", "socket": "use the network", "writer": "create", "path": "create"}.items():
        assert each_runner.move(bot, {case: True})["detail"].startswith(f"A bot can't {rule}")
