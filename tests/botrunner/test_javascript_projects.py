"""JavaScript bots of several files, whole programs, and the limits that ordinary programs meet."""

import pytest

from tests.botrunner.service import javascript

FILES = {
    "lib/index.js": "\ufeffexports.next = (n) => n + require('../data/开局.json').step;",
    "lib/搜索.js": "import { next } from './index.js';\nexport const twice = (n) => next(next(n));",
    "data/开局.json": '\ufeff{"step": 2}',
    "data/book.txt": "book",
    "page.js": "<div>not for Node</div>",
}


@pytest.fixture
def runner(runner):
    return runner.require("javascript")


@pytest.mark.parametrize(
    "source",
    [
        """const { next } = require("./lib"), fs = require("fs");
        const book = fs.readFileSync(`${__dirname}/data/book.txt`, "utf8");
        if (require.main === module) throw new Error("This is for running at home.");
        function move(state) { return [next(next(state.n)), book, fs.readFileSync("data/book.txt", "utf8")]; }""",
        """import { readFileSync } from "node:fs";
        import { twice } from "./lib/搜索.js";
        const { readFile } = await import("node:fs/promises");
        const book = await readFile(new URL("data/book.txt", import.meta.url), "utf8");
        export function move(state) { return [twice(state.n), book, readFileSync("data/book.txt", "utf8")]; }""",
    ],
    ids=["CommonJS", "ES modules"],
)
def test_a_project_runs_as_it_does_at_home(each_runner, source):
    bot = each_runner.require("javascript").with_files(javascript(source), FILES)
    decisions = each_runner.play(bot, {"n": 1}, {"n": 2})
    assert [(d["answer"], d["prints"]) for d in decisions] == [([n, "book", "book"], "") for n in (5, 6)], decisions


FORMS = pytest.mark.parametrize(
    ("first_line", "export"),
    [("const { f } = require('./a/b.js');", "exports.f ="), ("import { f } from './a/b.js';", "export const f =")],
    ids=["CommonJS", "ES modules"],
)


@FORMS
def test_errors_name_their_file(runner, first_line, export):
    bot = runner.with_files(javascript(f"{first_line} function move() {{}}"), {"a/b.js": f"{export} () =>\n  1 +;"})
    (diagnostic,) = runner.compile(bot)["diagnostics"]
    assert (diagnostic["file"], diagnostic["line"], diagnostic["column"]) == ("a/b.js", 2, 6)


@FORMS
def test_a_trace_names_each_file(each_runner, first_line, export):
    source = javascript(f"{first_line}\nfunction move() {{ f(); }}")
    bot = each_runner.require("javascript").with_files(source, {"a/b.js": f"{export} () =>\n  null.x;"})
    frames = each_runner.move(bot)["detail"].splitlines()[1:]
    assert [frame.split()[-1] for frame in frames] == ["(a/b.js:2:8)", "(bot.js:2:19)"]


def test_limits_and_forbidden_calls_are_explained(each_runner):
    bot = javascript("""const descend = (depth) => (depth ? descend(depth - 1) + 1 : 0);
        function move(state) {
            if (state.process) require("child_process").execSync("true");
            if (state.write) require("fs").writeFileSync("notes.txt", "");
            return descend(state.depth);
        }""")
    deep, endless = each_runner.require("javascript").play(bot, {"depth": 500_000}, {"depth": -1})
    assert deep["answer"] == 500_000, deep
    assert (endless["fault"], endless["detail"][:14]) == ("crash", "Stack overflow"), endless
    assert endless["detail"].endswith("\n    [repeated frames left out]")
    assert endless["detail"].count("\n") < 7
    for case, rule in {"process": "start a process", "write": "create or change files"}.items():
        assert each_runner.move(bot, {case: True})["detail"].startswith(f"A bot can't {rule}")


@pytest.mark.parametrize(
    "reading",
    [
        "answer(process.argv[2])",
        "answer(require('fs').readFileSync(0, 'utf8'))",
        "answer(require('fs').readFileSync('/dev/stdin').toString())",
        "require('fs').readFile('input.txt', 'utf8', (_, line) => answer(line))",
        "require('readline').createInterface({ input: process.stdin }).on('line', answer)",
        "import fs from 'fs'; answer(fs.readFileSync('/dev/stdin', 'utf8'))",
    ],
)
def test_a_classic_program_plays(runner, reading):
    bot = javascript(f"const answer = (line) => process.stdout.write(line.split('#')[1] > 6 ? '0' : '2');\n{reading}")
    decisions = runner.play(bot, *({"classic": f"0101#{row}#1#()#1#12#()"} for row in (11, 1)))
    assert [decision["answer"] for decision in decisions] == [0, 2], decisions
