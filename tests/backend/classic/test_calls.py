"""The classic protocol's HTTP calls."""

import http.client
import json
import re
from urllib.parse import urlencode

import pytest

from tests.support.classic import ClassicUser
from tests.support.players import ALWAYS_UP, PASSWORD, Player, play_match, unique_name

BOT = """package com.kob.utils;
// 永远向上
public class Bot implements com.kob.utils.BotInterface {
    public Integer nextMove(String input) { return 0; }
}
"""
TIME = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")


@pytest.fixture
def user(server):
    return ClassicUser(server, f"安卓{unique_name()}")


def test_accounts_and_tokens_are_the_same_in_both_protocols(server, user):
    info = user.get("user/account/info/")
    assert info.items() >= {"error_message": "success", "username": user.name, "rating": "1500"}.items()
    assert info["photo"].startswith(server.url)
    assert server.http.get(info["photo"]).content.startswith(b"\x89PNG")
    user.token = server.http.post("/api/v1/auth/login", json={"username": user.name, "password": PASSWORD}).json()[
        "token"
    ]
    assert user.get("user/account/info/") == info


@pytest.mark.parametrize(
    "path",
    ["user/account/info/", "user/account/sensitiveWord/", "user/bot/getlist/", "ranklist/getlist/", "record/getlist/"],
)
def test_a_stranger_gets_401(server, path):
    assert server.http.get(f"/api/{path}").status_code == 401


def test_a_wrong_password_gets_401_and_other_refusals_a_reason_in_chinese(user):
    assert user.call("POST", "user/account/token/", data={"username": user.name, "password": "no"}).status_code == 401
    form = {"username": user.name, "password": PASSWORD, "confirmedPassword": PASSWORD}
    assert user.post("user/account/register/", **form) == "用户名已存在。"
    assert user.post("user/account/register/", **form | {"confirmedPassword": "x"}) == "两次输入的密码不一致。"
    assert "confirmedPassword" in user.post("user/account/register/", username="x", password=PASSWORD)
    assert user.post("user/bot/add/", title="t", content=" ") == "代码不能为空。"
    assert "bot_id" in user.post("user/bot/remove/", bot_id="9" * 30)
    assert "太大" in user.call("POST", "user/bot/add/", data={"content": "x" * 2**21}).json()["error_message"]
    for page in (0, -2, "x"):
        assert "page" in user.get("ranklist/getlist/", page=page)["error_message"]


def test_bots_are_added_changed_and_removed_by_their_owner_alone(server, user):
    change = {"bot_id": user.add_bot(BOT), "title": "改名", "description": "a+b & c", "content": BOT.replace("0", "1")}
    other = ClassicUser(server)
    assert other.post("user/bot/update/", **change) == other.post("user/bot/remove/", **change) == "你没有这个 Bot。"
    assert user.call("POST", "user/bot/update/", data=change).json() == {"error_message": "更新成功"}
    (bot,) = user.get("user/bot/getlist/")
    assert TIME.fullmatch(bot.pop("createtime"))
    assert TIME.fullmatch(bot.pop("modifytime"))
    assert bot == {"id": change.pop("bot_id"), "userId": user.id, **change}
    assert user.post("user/bot/remove/", bot_id=bot["id"]) == "删除成功"
    assert user.get("user/bot/getlist/") == []


def test_a_bot_that_needs_a_library_gets_the_compilers_message_and_nothing_changes(user):
    bot_id, needy = user.add_bot(BOT), BOT.replace("// 永远向上", "import org.joor.Reflect;")
    for path in ("user/bot/add/", "user/bot/update/"):
        assert "2: package org.joor does not exist" in user.post(path, bot_id=bot_id, title="t", content=needy)
    assert [bot["content"] for bot in user.get("user/bot/getlist/")] == [BOT]


def test_a_bot_in_another_language_keeps_it(server, user):
    author = Player(server)
    user.token = author.token
    bot_id = author.add_bot(ALWAYS_UP)
    assert user.post("user/bot/update/", bot_id=bot_id, title="t", content=ALWAYS_UP + "# 注释\n") == "更新成功"
    assert author.get(f"/bots/{bot_id}")["language"] == "python"


def test_the_largest_source_fits_in_a_url(server, user):
    content = f"{BOT}// {'蛇' * 87_000}"
    # httpx itself refuses a URL this long.
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    query = urlencode({"title": "t", "content": content})
    connection.request("POST", f"/api/user/bot/add/?{query}", headers={"Authorization": f"Bearer {user.token}"})
    assert json.load(connection.getresponse()) == {"error_message": "success"}
    connection.close()
    assert user.get("user/bot/getlist/")[0]["content"] == content


def test_lists_come_in_pages_of_ten(own_server):
    players = [Player(own_server) for _ in range(11)]
    match, user = play_match(players[7], players[0]), ClassicUser(own_server)
    first, second, third, whole = (user.get("ranklist/getlist/", page=page) for page in (1, 2, 3, -1))
    assert (first["users_count"], len(first["users"]), third["users"]) == (12, 10, [])
    assert first["users"] + second["users"] == whole["users"]
    assert [each["password"] for each in whole["users"]] == [f"No.{n}" for n in range(1, 13)]
    assert [(each["id"], each["rating"]) for each in whole["users"][::11]] == [
        (players[7].id, 1505),
        (players[0].id, 1497),
    ]

    listed = user.get("record/getlist/", page=1)
    (item,) = listed["records"]
    assert (listed["record_count"], user.get("record/getlist/", page=2)["records"]) == (1, [])
    assert item["result"] == ("A胜" if item["a_username"] == players[7].name else "B胜")
    assert TIME.fullmatch(item["record"]["createTime"])
    reopened = own_server.http.post("/api/v1/replays", json=listed).json()
    assert reopened["frames"] == players[0].get(f"/matches/{match['id']}/replay")["frames"]


def test_only_classic_paths_allow_other_origins(server):
    asking = {"Origin": "http://localhost:8080", "Access-Control-Request-Method": "GET"}
    allowed = server.http.options(
        "/api/user/bot/getlist/", headers=asking | {"Access-Control-Request-Headers": "authorization"}
    )
    assert (allowed.status_code, allowed.headers["access-control-allow-origin"]) == (200, "*")
    assert "access-control-allow-credentials" not in allowed.headers
    assert server.http.get("/api/record/getlist/", headers=asking).headers["access-control-allow-origin"] == "*"
    assert "access-control-allow-origin" not in server.http.get("/api/v1/ladder", headers=asking).headers


def test_the_openapi_document_leaves_them_out(server):
    assert all(path.startswith(("/api/v1/", "/healthz")) for path in server.http.get("/openapi.json").json()["paths"])
