"""Tables, logs and code: the cases that take more than one line."""

import csv
import io
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sensitiveword.folding import fold
from sensitiveword.layout import apply_layout
from sensitiveword.masking import Finding, mask
from sensitiveword.models import MAX_CHARACTERS
from sensitiveword.streams import redact_stream

TABLES = (Path(__file__).parent / "cases/tables.blocks").read_text(encoding="utf-8").split("\n\n")[1:]


def unmarked(case):
    return re.sub(r"«\w+:|»", "", case)


def by_layout(text, found=()):
    return mask(text, apply_layout(text, fold(text), list(found))).text


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["plain", "windows"])
@pytest.mark.parametrize("case", TABLES, ids=range(len(TABLES)))
def test_tables(redactor, case, saved):
    marked = unmarked(saved(case))
    for span in reversed(redactor.redact(marked).spans):
        marked = f"{marked[: span.start]}«{span.kind}:{marked[span.start : span.end]}»{marked[span.end :]}"
    assert marked == saved(case)


def test_chat_keeps_a_tables_names_but_not_a_number_in_their_column(redactor):
    text = "Name,QQ,Score\nSky,10001,87\n13800138000,10002,90"
    assert redactor.redact(text, "chat").text == "Name,QQ,Score\nSky,*****,87\n***********,*****,90"


@given(
    st.lists(st.text('ab张,;"\t 1', min_size=1).map("x{}x".format), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_a_masked_table_still_opens(passwords, delimiter, quoting):
    file = io.StringIO()
    rows = [["Rank", "Password", "Score"], *(["1", password, "87"] for password in passwords)]
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows(rows)
    header, *masked = csv.reader(io.StringIO(by_layout(file.getvalue())), delimiter=delimiter)
    assert header == rows[0]
    assert [(rank, set(password), score) for rank, password, score in masked] == [("1", {"*"}, "87")] * len(passwords)


@pytest.mark.parametrize("chunk", [37, 50, 64])
@pytest.mark.parametrize(("header", "row"), [("QQ,Score", "{},87"), ("| QQ | Score |\r\n|---|---|", "| {} | 87 |")])
def test_a_header_counts_in_every_chunk_until_its_table_ends(chunk, header, row):
    text = "\r\n".join([header, *[row] * 30, "", "Round,Result", *["10001,won"] * 20])
    # Without the tagger, which may take the last table's bare numbers for an address.
    redactor = SimpleNamespace(redact=lambda text, _: SimpleNamespace(text=by_layout(text)))
    source = io.StringIO(text.replace("{}", "10001"), newline="")
    assert "".join(redact_stream(redactor, source, chunk, margin=40)) == text.replace("{}", "*****")


def every_marvin_masked(text):
    """Mask as a tagger would that took every Marvin for a person."""
    return by_layout(text, (Finding(*found.span(), "name") for found in re.finditer("Marvin|Traceback", text)))


@pytest.mark.parametrize(
    "case",
    [
        "class Marvin(Bot):  # by ******",
        '```python\nbest = Marvin(state, "******")\n```',
        'def move():\n    """\n    x = ******(1)\n    """\n    return Marvin',
        "import kob.Marvin;\n/* ******\n */ \npublic static Marvin make() {",
        "Bot.java:6: error: cannot find symbol\n  symbol:   class Marvin",
        "    5 |     Marvin bot; // ******",
        "/srv/******/bot.cpp:5:5: error: 'Marvin' does not name a type",
        "const bot = new Marvin(`hi ******`);",
        "TypeError: Marvin is not a constructor\n    at Marvin.move (bot.js:1:41)",
        "KeyError: '******'",
        "with thanks to ******:",
        "private lessons with ****** (Monday);",
        "bot.py:12: ****** joined",
        "owner = ******",
        "Please call ******(mom) and tell ******;",
        "[INFO] ****** -> ******: hello;",
        "INFO Student(name=******, age=None);",
        "students = [******, ******, Marvin.best]",
        "if ****** > ****** then tell ******:",
        "I got NameError: x and then ****** told me to ask ******",
        "bot.py:3: warning: ****** copied this",
        "I asked ****** :) {hugs} ******",
        "for (Marvin next : Marvin.edges(u)) {",
        "def choose(board: Marvin) -> Marvin:",
        "std::map<Marvin, Marvin> seen;",
        "****** score,QQ\n5,",
    ],
)
def test_identifiers_stay_but_names_in_comments_strings_and_prose_do_not(case):
    assert every_marvin_masked(case.replace("******", "Marvin")) == case


def test_a_real_traceback_stays(tmp_path):
    (tmp_path / "bot.py").write_text("class Marvin:\n    pass\nMarvin().move()\n")
    traceback = subprocess.run([sys.executable, "bot.py"], cwd=tmp_path, capture_output=True, text=True).stderr
    traceback = traceback.replace(str(tmp_path), "")
    assert "'Marvin' object" in traceback
    assert every_marvin_masked(traceback) == traceback


@pytest.mark.parametrize(
    ("text", "found"),
    [("Name, phone 415-555-0132\nBob, 4155550133", (12, 24, "phone")), ("Name,Rank\nBob,1", (5, 9, "listed"))],
)
def test_a_header_hides_no_number_or_listed_word(text, found):
    assert set(by_layout(text, [Finding(*found)])[found[0] : found[1]]) == {"*"}


def test_a_users_name_is_masked_where_it_recurs():
    assert by_layout("/home/mgarcia\n-rw-r--r-- 1 mgarcia staff") == "/home/*******\n-rw-r--r-- 1 ******* staff"


@pytest.mark.parametrize(
    "unit", ['"', "name,", "name qq\n", "/home/a ", "a@", "Ab-", "王芳1", "/*", "a::", "a = ", ":"]
)
def test_repetitive_text_hides_no_table(unit):
    """A pattern that backtracked without bound would never finish this."""
    assert by_layout((unit * MAX_CHARACTERS)[:MAX_CHARACTERS] + "\n\nQQ,Score\n10001,87").endswith("\n*****,87")
