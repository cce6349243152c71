"""Registering, logging in, names, passwords and their rate limits."""

import io
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from jose import jwt
from PIL import Image

from backend.features.accounts.names import name_key, validate_name
from backend.features.accounts.reserved import is_reserved
from backend.features.accounts.service import MAX_LOGINS
from games.catalog import GAMES
from tests.support.classic import ClassicUser
from tests.support.paths import ROOT
from tests.support.players import (
    PASSWORD,
    Player,
    SocketClient,
    SpectatorClient,
    error_code,
    finish,
    play_steps,
    unique_name,
)
from tests.support.server import Server


def register(server, name, password=PASSWORD, **more):
    return server.http.post("/api/v1/auth/register", json={"username": name, "password": password, **more})


def log_in(server, name, password=PASSWORD, address=None):
    headers = {"X-Forwarded-For": address} if address else {}
    return server.http.post("/api/v1/auth/login", json={"username": name, "password": password}, headers=headers)


def rename(player, name, password=PASSWORD):
    return player.call("POST", "/me/name", json={"username": name, "password": password})


def me(server, token):
    return server.http.get("/api/v1/me", headers={"Authorization": f"Bearer {token}".encode()})


def test_registering_logs_in_with_1500_points_and_an_avatar(server):
    first, second = Player(server, f"小蛇 {unique_name()}"), Player(server)
    assert first.get("/me")["username"] == first.name
    assert first.points() == 1500
    avatars = [server.http.get(player.get("/me")["avatar"]).content for player in (first, second)]
    assert Image.open(io.BytesIO(avatars[0])).format == "PNG"
    assert avatars[0] != avatars[1]


@pytest.mark.parametrize(
    "spelling", ["STRASSE {}", "ｓｔｒａｓｓｅ　{}", "  strasse   {} \r\n", "\ufeffStra\u200bße {}"]
)
def test_names_ignore_case_width_and_stray_spaces(server, spelling):
    suffix = unique_name()
    player = Player(server, f"Straße {suffix}")
    assert error_code(register(server, spelling.format(suffix)), 409) == "name_taken"
    assert log_in(server, spelling.format(suffix)).json()["user"]["username"] == player.name


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("  ", PASSWORD, "name_length"),
        ("x" * 33, PASSWORD, "name_length"),
        ("snake🐍", PASSWORD, "name_character"),
        ("<b>x</b>", PASSWORD, "name_character"),
        ("x\u3164", PASSWORD, "name_character"),
        ("...", PASSWORD, "name_blank"),
        ("\u200d\u200c", PASSWORD, "name_length"),
        ("ＡＤＭＩＮ", PASSWORD, "name_reserved"),
        ("ad\u200dmin", PASSWORD, "name_reserved"),
        ("\u0430dm\u0456n", PASSWORD, "name_reserved"),  # Cyrillic a and i.
        ("\u0391D\u039c\u0399\u039d", PASSWORD, "name_reserved"),  # Greek, but for the D.
        ("Hard_bot 2", PASSWORD, "name_reserved"),
        ("老 师", PASSWORD, "name_reserved"),
        ("fine", "short", "password_length"),
        ("fine", "x" * 129, "password_length"),
        ("fine", "with a \0 inside", "bad_text"),
    ],
)
def test_a_bad_registration_names_its_cause(server, name, password, code):
    assert error_code(register(server, name, password), 422) == code


def test_every_name_that_the_client_gives_to_a_seat_is_reserved():
    source = ROOT / "web/src"
    files = [source / "shared/i18n/en.ts", source / "shared/i18n/zh.ts", *source.glob("games/*/card.ts")]
    house = {name for game in GAMES.values() for name in game.house}
    text = "".join(file.read_text() for file in files)
    levels = re.findall(rf'\b(?:{"|".join(house)}): "(.+?)"', text)
    deleted = re.findall(r'(?s)\bplayer: \{.*?\bdeleted: "(.+?)"', text)
    shown = [*deleted, *levels, *(f"{level} Bot" for level in (*levels, *house))]
    assert {"Deleted account", "已注销的账号", "简单 Bot", "铁拳 Bot"} <= set(shown)
    assert [name for name in shown if not is_reserved(name_key(name))] == []
    for name in "badminton", "王老师", "Easy rider", "my bot", "Марина", "Ελένη":
        assert validate_name(name) == name


def test_an_account_from_before_a_name_was_reserved_keeps_it(server):
    player = Player(server)
    server.query("UPDATE users SET name = 'moderator', name_key = 'moderator' WHERE id = ?", player.id)
    assert log_in(server, "Moderator").json()["user"]["id"] == player.id
    assert rename(player, "Moderator").json()["username"] == "Moderator"
    assert error_code(rename(player, "admin"), 422) == "name_reserved"
    classic = ClassicUser(server)
    assert "保留" in classic.post(
        "user/account/register/", username="管理员", password=PASSWORD, confirmedPassword=PASSWORD
    )


@pytest.mark.parametrize(
    ("name", "look_alike"),
    [
        ("علی\u200cرضا", "علیرضا"),
        ("ශ්\u200dරී", "ශ්රී"),
        ("മോഹന്\u200d", "മോഹൻ"),
        ("迈克尔•乔丹", "迈克尔·乔丹"),
        ("ジョン・スミス", "ｼﾞｮﾝ•ｽﾐｽ"),
        ("René", "\u200dRe\u200c\u200dne\u200d\u0301 \u200c"),
    ],
)
def test_a_name_keeps_its_joiners_and_dots_but_they_make_no_second_name(server, name, look_alike):
    suffix = unique_name()
    player = Player(server, f"{name} {suffix}")
    assert player.get("/me")["username"] == player.name
    assert error_code(register(server, f"{look_alike} {suffix}"), 409) == "name_taken"
    assert log_in(server, f"{look_alike} {suffix}").json()["user"]["id"] == player.id


def test_a_rename_is_checked_like_a_sign_up_and_frees_the_old_name(server):
    player, other, name = Player(server), Player(server), unique_name()
    assert error_code(rename(player, name, "not the one"), 403) == "wrong_password"
    assert error_code(rename(player, other.name.upper()), 409) == "name_taken"
    for bad, code in (("<b>", "name_character"), ("Easy bot", "name_reserved"), ("fu\u200dck", "name_abusive")):
        assert error_code(rename(player, bad), 422) == code
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda each: rename(each, f" {name} ").status_code, (player, other)))
    assert sorted(replies) == [200, 409]
    winner = (player, other)[replies.index(200)]
    assert winner.get("/me")["username"] == name
    assert [log_in(server, each).status_code for each in (winner.name, name)] == [401, 200]
    assert Player(server, winner.name).id != winner.id


def test_a_rename_reaches_the_queue_and_a_running_match_and_activity_shows_both(server):
    player, rival, queued_as, playing_as = Player(server), Player(server), unique_name(), unique_name()
    with player.connect() as mine, rival.connect() as theirs, SpectatorClient(server) as spectator:
        mine.join()
        assert player.get("/me/activity") == {"match": None, "queued": "snake", "remote": False}
        rename(player, queued_as).raise_for_status()
        while spectator.until("user")["id"] != player.id:
            pass
        theirs.join()
        match = mine.expect("match")["match"]
        assert theirs.expect("match")["players"][mine.seat]["user"]["username"] == queued_as
        assert player.get("/me/activity") == {"match": {"id": match, "rated": True}, "queued": None, "remote": False}
        play_steps([mine, theirs], 1)
        rename(player, playing_as).raise_for_status()
        while theirs.expect("match")["players"][mine.seat]["user"]["username"] != playing_as:
            pass
        finish(mine, theirs)
        assert player.get("/me/activity") == {"match": None, "queued": None, "remote": False}
        mine.send("practice", house="easy")
        assert mine.expect("match")["players"][mine.seat]["user"]["username"] == playing_as
        assert player.get("/me/activity")["match"] == {"id": mine.match["match"], "rated": False}


def test_the_two_passwords_must_agree(server):
    name = unique_name()
    assert error_code(register(server, name, password_again="something else"), 422) == "passwords_differ"
    assert register(server, name, password_again=PASSWORD).status_code == 201


def test_a_password_may_be_chinese_or_typed_at_full_width(server):
    name = unique_name()
    register(server, name, "密码🐍abc123").raise_for_status()
    assert log_in(server, name, "密码🐍ａｂｃ１２３").status_code == 200
    assert log_in(server, name, "密码🐍ABC123").status_code == 401


def test_one_of_many_simultaneous_registrations_gets_the_name(server):
    name = unique_name()
    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(lambda _: register(server, name).status_code, range(8))) == [201] + [409] * 7


def test_a_wrong_name_and_a_wrong_password_look_alike(server):
    wrong_password, wrong_name = log_in(server, Player(server).name, "not the one"), log_in(server, unique_name())
    assert error_code(wrong_password, 401) == "wrong_login"
    assert wrong_name.json() == wrong_password.json()


def test_logging_out_ends_that_login_alone(server):
    player = Player(server)
    other = log_in(server, player.name).json()["token"]
    refreshed = player.call("POST", "/auth/refresh").json()["token"]
    assert me(server, refreshed).status_code == 200
    with player.connect() as client:
        assert player.call("POST", "/auth/logout").status_code == 204
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)
    assert [me(server, token).status_code for token in (player.token, refreshed, other)] == [401, 401, 200]


def test_changing_the_password_ends_the_other_logins(server):
    player = Player(server)
    other = log_in(server, player.name).json()["token"]
    change = {"current_password": "not the one", "password": "a new password"}
    assert error_code(player.call("POST", "/auth/password", json=change), 403) == "wrong_password"
    with SocketClient(server) as client:
        client.send("hello", token=other)
        client.expect("welcome")
        player.call("POST", "/auth/password", json=change | {"current_password": PASSWORD}).raise_for_status()
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)
    assert [me(server, token).status_code for token in (player.token, other)] == [200, 401]
    assert [log_in(server, player.name, each).status_code for each in (PASSWORD, "a new password")] == [401, 200]


def test_only_a_whole_unexpired_token_of_ours_works(server):
    player = Player(server)
    key, claims = (server.data_dir / "token.key").read_text(), jwt.get_unverified_claims(player.token)
    assert me(server, jwt.encode(claims, key)).status_code == 200
    bad = [
        jwt.encode(claims | {"exp": int(time.time()) - 1}, key),
        *(jwt.encode({name: claims[name] for name in claims if name != left_out}, key) for left_out in claims),
        jwt.encode(claims, "another key"),
        jwt.encode(claims, key, "HS512"),
        player.token.rpartition(".")[0] + ".",
        "蛇",
        "a" * 5000,
    ]
    assert {error_code(me(server, token), 401) for token in bad} == {"not_logged_in"}


def test_secrets_and_the_database_are_private(server):
    assert server.data_dir.stat().st_mode & 0o777 == 0o700
    assert {file.stat().st_mode & 0o777 for file in server.data_dir.iterdir()} == {0o600}


@pytest.fixture(scope="module")
def rate_limited_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("throttled")) as running:
        yield running


def test_a_class_behind_one_address_signs_up_and_mistypes_freely(rate_limited_server):
    def pupil(_):
        name = Player(rate_limited_server).name
        return [log_in(rate_limited_server, name, password).status_code for password in ("a typo", "another", PASSWORD)]

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(pupil, range(40))) == [[401, 401, 200]] * 40


def test_guessing_is_throttled_and_locks_out_nobody_else(rate_limited_server):
    target, classmate = Player(rate_limited_server), Player(rate_limited_server)
    with ThreadPoolExecutor(10) as pool:
        guesses = list(pool.map(lambda n: log_in(rate_limited_server, target.name, f"guess {n}"), range(450)))
    assert sorted(reply.status_code for reply in guesses) == [401] * 10 + [429] * 440
    refused = log_in(rate_limited_server, target.name.upper())
    assert error_code(refused, 429) == "too_fast"
    assert 0 < int(refused.headers["Retry-After"]) <= 300
    assert log_in(rate_limited_server, classmate.name).status_code == 200
    assert log_in(rate_limited_server, target.name, address="192.0.2.7").status_code == 200


def test_only_renames_that_succeed_count_towards_the_five_an_hour(rate_limited_server):
    player, taken = Player(rate_limited_server), Player(rate_limited_server).name
    names = [taken, *(unique_name() for _ in range(6))]
    assert [rename(player, name).status_code for name in names] == [409, *[200] * 5, 429]
    assert player.get("/me")["username"] == names[-2]


def test_an_ipv6_subscriber_counts_as_one_address(rate_limited_server):
    name = Player(rate_limited_server).name
    replies = [log_in(rate_limited_server, name, "a guess", address=f"2001:db8::{n + 1}") for n in range(11)]
    assert [reply.status_code for reply in replies] == [401] * 10 + [429]


def test_a_login_past_the_limit_ends_the_one_that_would_expire_first(server):
    owner = Player(server)
    server.query(
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {MAX_LOGINS})"
        " INSERT INTO logins SELECT id || i, user_id, expires_at - i FROM n, logins WHERE user_id = ?",
        owner.id,
    )
    server.http.post("/api/v1/auth/login", json={"username": owner.name, "password": PASSWORD}).raise_for_status()
    assert server.query("SELECT count(*) FROM logins WHERE user_id = ?", owner.id) == [(MAX_LOGINS,)]
    assert owner.call("GET", "/me").is_success
