"""User name checks and the operator's word lists."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sensitiveword.redactor import Redactor
from sensitiveword.settings import ListSettings, SetupError

ABUSIVE = (
    "fuck|FuckYou|xXfuckXx|big_asshole|BigAsshole99|b1tch|f.u.c.k|傻逼|我是傻 逼|操你媽|IWillKillYou|porn-star|idiot|"
    "porn|PornKing|Fuk You|gook|KillGook|bigasshole|xxbitchxx|cuntface|IdiotBob|you_suck|RetardKiller|你是sb|真傻逼"
)
INNOCENT = (
    "张三|John Doe|Dick Doe|Fanny|Scunthorpe|Cockburn|Hancock|assassin|ClassicBass|Analyst|Sussex|Nigeria|Shitij|"
    "Fukuda|Dickson|Phuc|Shital|曹妮|Wang Dong|Wong Fuk|KimGook|Siri Porn|Porntip|Ana Morón|Fagg|Slutsky|Babitch|"
    "沙比尔|Spicer|therapist|Titus|SnakeKiller|贪吃蛇杀手|曹操|13800138000|u3fa9c01b22de|player-1ea543|player-7175|a55|u1d107"
)


@pytest.mark.parametrize("name", ABUSIVE.split("|"))
def test_abusive_user_names(redactor, name):
    assert redactor.is_abusive(name)


@pytest.mark.parametrize("name", INNOCENT.split("|"))
def test_innocent_user_names(redactor, name):
    assert not redactor.is_abusive(name)


@settings(max_examples=500)
@given(st.sampled_from(["u", "r", "player-", ""]), st.text("0134579abcdef", min_size=3, max_size=12))
@example("player-", "b00b1e5")
def test_random_user_names_pass(redactor, prefix, digits):
    assert not redactor.is_abusive(prefix + digits)


def with_lists(folder, mask="", allow=""):
    (folder / "mask.txt").write_bytes(mask.encode())
    (folder / "allow.txt").write_bytes(allow.encode())
    return Redactor(ListSettings(mask_list=folder / "mask.txt", allow_list=folder / "allow.txt"))


def test_an_operators_list_is_read_as_people_save_it(tmp_path):
    redactor = with_lists(
        tmp_path, mask="\ufeffBlue  Falcon \r\n\r\n# a note\r\n\u3000內部代號\t\r\nC++\r*cheat*\n4242\n*"
    )
    masked = redactor.redact("the blue falcon, 内部 代号, c++, a note, anticheats, 4242 but 142420")
    assert masked.text == "the ***********, *****, ***, a note, anti*****s, **** but 142420"
    assert {span.kind for span in masked.spans} == {"listed"}
    assert redactor.is_abusive("BlueFalcon")


def test_the_operators_list_has_no_harmless_senses(tmp_path):
    redactor = with_lists(tmp_path, mask="王明\nfuk")
    assert redactor.redact("王明天来", "chat").text == "**天来"
    assert redactor.is_abusive("Wong Fuk")


def test_a_listed_word_with_signs_does_not_match_without_them(tmp_path):
    assert with_lists(tmp_path, mask="c++\nroom 101").redact("plan c, room 101").text == "plan c, ********"


def test_a_longer_allowed_phrase_wins(tmp_path):
    redactor = with_lists(tmp_path, mask="falcon", allow="Falcon Club\n010-12345678\nJohn Doe\nhorny lizard")
    text = "John Doe of the falcon club has a horny lizard: call 010-12345678."
    assert redactor.redact(f"{text} A falcon!").text == f"{text} A ******!"
    assert not redactor.is_abusive("FalconClub")


def test_an_unreadable_list_is_explained(tmp_path):
    with pytest.raises(SetupError, match=r"KOB_SENSITIVEWORD_MASK_LIST: cannot read .*absent.txt: No such file"):
        Redactor(ListSettings(mask_list=tmp_path / "absent.txt"))
    (tmp_path / "old.txt").write_bytes("内部代号".encode("gbk"))
    with pytest.raises(SetupError, match=r"KOB_SENSITIVEWORD_ALLOW_LIST: .*old.txt must be saved as UTF-8"):
        Redactor(ListSettings(allow_list=tmp_path / "old.txt"))
