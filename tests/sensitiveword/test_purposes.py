"""What chat lines and titles keep and mask. The cases are model-labelled: what is between « and » must be masked."""

import re

import pytest

from sensitiveword.masking import Finding
from sensitiveword.tagger.spans import Tagger

KEPT = [
    "Black goes first",
    "White to move",
    "gg Bob, well played",
    "Monty",
    "Alice v2",
    "小青下得不错，再来一局",
    "I'm 12, and you?",
    "H8 I9 J10 was the winning line",
    "1. f5 d6 2. c3 d3 3. c4 f4",
    "1 3 2 2 1 0 3 3 2 1 0",
    "576 points ahead",
    "seed 4155552671",
    "4155552671 points",
    "他从小是孤儿",
    "13,8 10,1 13,8 1,2",
    "(1,3) (8,1) (2,1) (3,8) (4,5) (6,7)",
    "我下H8，你下J10，中路就通了",
    "join me at http://192.168.1.20:3000/rooms/K7QX2M",
    "来10.0.0.7:3000/rooms/K7QX2M玩",
    "https://203.0.113.9/replay/1234?step=17",
    "http://[2001:db8::7]:3000/watch/12",
    "https://kob.example.org/rooms/K7FCK2",
]
MASKED = [
    "Bob, call «13800138000»",
    "my ip is «192.168.1.20»",
    "http://«192.168.1.20»:3000/admin",
    "http://192.168.1.20/rooms/K7QX2M or «192.168.1.21»",
    "http://192.168.1.20/rooms/K7QX2M?from=«pat@example.org»",
    "http://pat:«hunter2»@192.168.1.20/replay/3",
    "http://«13800138000».example.org/rooms/K7QX2M",
    "h8 i9, my password is «h8i9j10»",
    "I live at «123 Example Street, Springfield»",
    "我住在«北京市海淀区中关村大街27号»",
    "«1 3 8 0 0 1 3 8 0 0 0»",
    "«42 Maple Lane»",
    "加我微信 «example123»",
    "I will «kill Alice Johnson»",
    "Bob is an «asshole»",
    "send «nudes»",
    "«4155552671»",
    "H8 «415 555 2671» J10",
    "example.org/rooms/«4155552671»",
    "example.org/rooms/«r3tard»",
    "my discord is «bob#1234»",
]
BANTER = (
    "damn, nice move|oh shit|wtf was that|ez|I'm such a noob|sorry, noob question|my bot is trash|I'm an idiot|"
    "that was a stupid mistake|no trash talk|brb taking out the trash|this sucks|kung fu|the garbage collector paused|"
    "nt, wp|卧槽这步厉害|我太菜了|我真是个废物|我的bot好垃圾|先去倒垃圾|垃圾回收太慢了|再玩几把|你太变态了|"
    "滚动条不见了|你是猪八戒吗|旁边是垃圾场|thank you Dick|hurry up Dick|"
    "the loser goes first|I'm a sore loser|我是菜鸡，求带|桌上有垃圾|nodes 2147483647"
)
INSULTS = (
    "«noob»|ez «n00bs»|«trash» team|you «suck»|u r «garbage»|«shut up»|«fk» this|gg «losers»|report this «idiot»|"
    "your bot is «shit»|«f u»|«垃圾»玩意|一群«废物»|你个«菜鸡»|«滚»|«sb»吧|«闭嘴»|对面是«nt»|«wcnm»|«菜逼»|"
    "«kys» «loser»|«shut up» «clown»|what a «tool»|«菜鸡»一个，«滚»吧|«闭嘴»吧«笨蛋»|"
    "cry more «loser»|Bob is a «jerk»|you're a «dumb donkey»|就这？«菜鸡»|你真是个«笨蛋»"
)


def typed(case):
    return re.sub("[«»]", "", case)


def masked(case):
    return re.sub("«(.*?)»", lambda marked: "*" * len(marked[1]), case)


@pytest.mark.parametrize("purpose", ["chat", "title"])
@pytest.mark.parametrize("case", KEPT + MASKED)
def test_chat_and_titles(redactor, purpose, case):
    assert redactor.redact(typed(case), purpose).text == masked(case)


@pytest.mark.parametrize("case", f"{BANTER}|{INSULTS}".split("|"))
def test_chat_masks_insults_and_keeps_banter(redactor, case):
    assert redactor.redact(typed(case), "chat").text == masked(case)


@pytest.mark.parametrize("case", ["«Bitch»Bot", "my«Asshole»9", "ClassicBot", "DickensBot"])
def test_a_title_is_read_in_words_at_its_capitals(redactor, case):
    assert redactor.redact(typed(case), "title").text == masked(case)


@pytest.mark.parametrize(
    "address", ["27 Birch Grove", "12 Cherry Circle Austin TX 78701", "Hauptstraße 5 Berlin", "海淀黄庄知春里28号"]
)
def test_chat_believes_an_address_with_a_house_number(redactor, monkeypatch, address):
    monkeypatch.setattr(Tagger, "find", lambda _, text, *__: [Finding(0, len(text), "address")])
    assert redactor.redact(address, "chat").text == "*" * len(address)


@pytest.mark.parametrize("title", ["Noob", "Trash Panda", "Stupid greedy bot", "垃圾一号"])
def test_a_title_may_belittle_its_own_bot(redactor, title):
    assert redactor.redact(title, "title").text == title


@pytest.mark.parametrize(
    "unit", ["you ", "ugly ", "no", "1,", "1,1,1 ", "a1 ", "a.", "/a", "你真", "借口交", "retard "]
)
def test_repetitive_chat_hides_nothing(redactor, monkeypatch, unit):
    """A pattern that backtracked without bound would never finish this."""
    monkeypatch.setattr(Tagger, "find", lambda *_: [])
    assert redactor.redact((unit * 20_000)[:19_990] + "。你真垃圾", "chat").text.endswith("你真**")


def test_publication_masks_names_and_the_address_in_a_link(redactor):
    result = redactor.redact("Join Alice Johnson at http://192.168.1.20:3000/rooms/K7QX2M")
    assert [span.kind for span in result.spans] == ["name", "ip"]
