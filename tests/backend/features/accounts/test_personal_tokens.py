"""Personal tokens."""

import asyncio
import copy

import pytest

from backend.features.accounts.personal_tokens import MAX_TOKENS
from backend.features.admin.users import reset_password
from backend.infra.errors import RefusedError
from servicekit.scrubbing import Scrubber
from tests.support.admin import admin
from tests.support.players import PASSWORD, Player, error_code
from tests.support.terminal import new_token


def with_token(player):
    script = copy.copy(player)
    made = new_token(player)
    script.token, script.token_id = made["token"], made["id"]
    return script


def test_a_token_is_shown_once_stored_hashed_and_notes_its_use(server):
    owner = Player(server)
    made = new_token(owner, "  我的\n电脑 💻 ")
    token = made.pop("token")
    assert owner.get("/me/tokens") == [made]
    assert (made["name"], made["last_used_at"]) == ("我的 电脑 💻", None)
    assert server.http.get("/api/v1/me", headers={"Authorization": f"Bearer {token}"}).json()["id"] == owner.id
    assert owner.get("/me/tokens")[0]["last_used_at"] >= made["created_at"]
    assert token[4:] not in str(server.query("SELECT * FROM personal_tokens"))
    assert Scrubber({}).text(f"GET /websocket/{token}/ failed") == "GET /websocket/***/ failed"


def test_a_token_cannot_take_the_account(server):
    owner = Player(server)
    script = with_token(owner)
    for method, path, body in [
        ("POST", "/auth/password", {"current_password": PASSWORD, "password": "another password"}),
        ("POST", "/me/delete", {"password": PASSWORD}),
        ("POST", "/me/name", {"password": PASSWORD, "username": f"{owner.name}x"}),
        ("POST", "/auth/refresh", None),
        ("POST", "/me/tokens", {"name": "another"}),
        ("GET", "/me/tokens", None),
        ("DELETE", f"/me/tokens/{script.token_id}", None),
    ]:
        assert error_code(script.call(method, path, json=body), 403) == "needs_password_login", path
    assert error_code(Player(server).call("DELETE", f"/me/tokens/{script.token_id}"), 404) == "no_such_token"
    assert script.get("/me")["username"] == owner.name


NEW_PASSWORD = {"current_password": PASSWORD, "password": "another password"}
ENDINGS = {
    "revoked": lambda owner, script: owner.call("DELETE", f"/me/tokens/{script.token_id}"),
    "logged out": lambda owner, script: script.call("POST", "/auth/logout"),
    "new password": lambda owner, script: owner.call("POST", "/auth/password", json=NEW_PASSWORD),
    "deleted": lambda owner, script: owner.call("POST", "/me/delete", json={"password": PASSWORD}),
    "banned": lambda owner, script: admin(owner.server, "ban", owner.name),
    "reset": lambda owner, script: admin(owner.server, "reset-password", owner.name),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ended_token_is_cut_off_with_its_socket(server, ending):
    owner = Player(server)
    script, other = with_token(owner), with_token(owner)
    with script.connect() as client:
        ENDINGS[ending](owner, script)
        assert (client.refusal(), client.closed_with()) == ("not_logged_in", 4401)
    assert error_code(script.call("GET", "/me"), 401) == "not_logged_in"
    assert other.call("GET", "/me").status_code == (200 if ending in ("revoked", "logged out") else 401)


def test_names_and_the_number_of_tokens_are_limited(server):
    owner = Player(server)
    for name, code in (" \u200b", "empty_token_name"), ("x" * 61, "too_long"):
        assert error_code(owner.call("POST", "/me/tokens", json={"name": name}), 422) == code
    for _ in range(MAX_TOKENS):
        new_token(owner)
    assert error_code(owner.call("POST", "/me/tokens", json={"name": "one more"}), 409) == "too_many_tokens"


@pytest.mark.anyio
async def test_no_token_outlasts_a_reset_on_another_backend_at_that_moment(backends):
    first, second = backends
    login = await first.log_in()
    early = await first.accounts.create_token(login, "early")
    assert (await second.accounts.authenticate(early.token)).user == login.user
    making = (first.accounts.create_token(login, "late") for _ in range(5))
    await asyncio.gather(reset_password(second.database, "me"), *making, return_exceptions=True)
    assert await first.accounts.list_tokens(login.user.id) == []
    with pytest.raises(RefusedError):
        await first.accounts.create_token(login, "too late")
