"""What chat lines and titles keep and mask. The cases are model-labelled: what is between « and » must be masked."""

import re

import pytest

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
    "加我微信 «example123»",
    "I will «kill Alice Johnson»",
    "Bob is an «asshole»",
    "send «nudes»",
]


@pytest.mark.parametrize("purpose", ["chat", "title"])
@pytest.mark.parametrize("case", KEPT + MASKED)
def test_chat_and_titles(redactor, purpose, case):
    expected = re.sub("«(.*?)»", lambda marked: "*" * len(marked[1]), case)
    assert redactor.redact(re.sub("[«»]", "", case), purpose).text == expected


def test_publication_masks_names_and_the_address_in_a_link(redactor):
    masked = redactor.redact("Join Alice Johnson at http://192.168.1.20:3000/rooms/K7QX2M")
    assert [span.kind for span in masked.spans] == ["name", "ip"]
