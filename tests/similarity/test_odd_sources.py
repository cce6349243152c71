"""Huge, hostile and broken sources get a result."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.copied_bots.bots import independent_bots
from similarity.comparison import Comparison
from similarity.fingerprints import fingerprints_of
from similarity.passages import passages_of
from similarity.side_by_side import side_by_side
from similarity.sources import MAX_SOURCE_BYTES, MAX_TOTAL_BYTES, bytes_for_each, sources_of

BOT = independent_bots()["python-negamax"].files()
PIECES = [*"(){}[]=:;,.\n\r\t \"'`#\\-0x名", "def ", "if ", "move", "/*", "*/", "//", '"""', "self", "\0", "\x0c"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=80), st.sampled_from(["py", "java", "js", "cpp"]))
def test_any_text_is_compared_and_shown_whole(pieces, extension):
    sources = sources_of({f"bot.{extension}": "".join(pieces).encode()})
    prints = fingerprints_of(sources)
    passages = passages_of((sources, sources), (prints, prints), prints.hashes[:0])
    [shown] = side_by_side(sources, sources, passages).a
    assert "\n".join(excerpt.text for excerpt in shown.excerpts).split("\n") == sources.files[0].lines


def test_a_source_that_is_slow_to_lex_is_cut_short_and_named():
    slow = sources_of({"Bot.java": b"a<" * 20_000})  # Pygments takes quadratic time on this.
    assert Comparison({"slow": slow, "plain": sources_of(BOT)}, []).partly_read == ["slow"]


@pytest.mark.parametrize("padding", [b"\n" * 100_000, b" " * 100_000 + b"\n"], ids=["lines", "spaces"])
def test_white_space_does_not_use_up_the_time(padding):
    comparison = Comparison({"a": sources_of(BOT), "b": sources_of({"bot.py": padding + BOT["bot.py"]})}, [])
    assert ([pair.score for pair in comparison.pairs()], comparison.partly_read) == ([1], [])


def test_a_huge_table_is_cut_and_the_code_beside_it_is_still_compared():
    huge = sources_of(BOT | {"a_table.py": b"W = [" + b"0.123456789," * 10**6 + b"]", "weights.npy": b"\0"}, 20_000)
    assert sum(len("\n".join(file.lines)) for file in huge.files) <= 20_000
    comparison = Comparison({"a": sources_of(BOT), "b": huge}, [])
    assert ([pair.score for pair in comparison.pairs()], comparison.partly_read) == ([1], ["b"])


def test_a_large_class_shares_the_total_limit():
    assert (bytes_for_each(0), bytes_for_each(1000) * 1000) == (MAX_SOURCE_BYTES, MAX_TOTAL_BYTES)
