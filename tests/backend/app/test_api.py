"""What holds across the whole HTTP API."""

import re

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from backend.app.api import create_app
from backend.infra.db.schema import metadata
from backend.infra.errors import Reason
from tests.support.fuzzing import fuzz
from tests.support.players import error_code

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "/api/v1/nothing", None, 404, "not_found"),
        ("DELETE", "/api/v1/ladder", None, 405, "wrong_method"),
        ("GET", "/api/v1/bots", None, 401, "not_logged_in"),
        ("GET", "/api/v1/ladder?game=chess", None, 404, "no_such_game"),
        ("GET", "/api/v1/ladder?cursor=x", None, 422, "invalid"),
        ("GET", "/api/v1/matches?limit=0", None, 422, "invalid"),
        ("GET", f"/api/v1/matches/{10**30}", None, 422, "invalid"),
        ("GET", "/api/v1/matches/999999", None, 404, "no_such_match"),
        ("POST", "/api/v1/auth/login", b"{", 422, "invalid"),
        ("POST", "/api/v1/auth/login", b"[]", 422, "invalid"),
        ("POST", "/api/v1/auth/login", b"\xff\xfe\xfd", 400, "malformed"),
        ("POST", "/api/v1/auth/login", b"[" * 100_000, 400, "malformed"),
        ("POST", "/api/v1/auth/login", rb'{"username": "\ud800", "password": "x"}', 422, "bad_text"),
        ("POST", "/api/v1/redact", rb'{"text": "\ud800"}', 422, "bad_text"),
        ("POST", "/api/v1/redact", b'{"text": "%s"}' % (b"x" * 20_001), 422, "too_long"),
        ("POST", "/api/v1/redact", b" " * (2**21 + 1), 413, "too_large"),
        ("POST", "/api/v1/replays", iter([b" " * 2**20] * 3), 413, "too_large"),
    ],
    ids=lambda value: repr(value)[:30] if isinstance(value, str | bytes | int) else "",
)
def test_every_refusal_has_the_one_shape(server, method, path, body, status, code):
    assert error_code(server.http.request(method, path, content=body, headers=JSON), status) == code


def test_an_error_never_repeats_a_password(server):
    reply = server.http.post("/api/v1/auth/login", json={"password": "my secret words"})
    assert reply.json()["error"]["field"] == "username"
    assert "secret" not in reply.text


def test_no_two_reasons_are_the_same():
    assert len(Reason) == len(Reason.__members__)


def test_openapi_describes_the_routes_the_errors_and_the_socket(server):
    document = server.http.get("/openapi.json").json()
    assert document == create_app().openapi()
    assert {"ClientMessage", "ServerMessage"} <= document["components"]["schemas"].keys()
    for operations in document["paths"].values():
        for operation in operations.values():
            assert "ErrorReply" in str(operation["responses"]["default"])


def test_any_page_address_gives_the_client_under_a_strict_policy(server):
    page = server.http.get("/replay/7", headers={"Accept": "text/html"})
    assert page.text.lower().startswith("<!doctype html>")
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "'unsafe" not in page.headers["content-security-policy"]
    assert server.http.get("/api/v1/nothing", headers={"Accept": "text/html"}).status_code == 404


def test_the_migrations_build_the_tables_that_the_code_expects(server):
    engine = create_engine(f"sqlite:///{server.data_dir / 'kob.sqlite3'}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


@pytest.mark.parametrize("name", ["matching", "botrunner", "sensitiveword"])
def test_a_small_service_wants_its_token_and_knows_no_other_secret(server, name):
    settings = {key: value for key, value in server.service(name).environ().items() if key.startswith("KOB_")}
    assert all(key.startswith(f"KOB_{name.upper()}_") for key in settings.keys() - {"KOB_LAUNCHED"})
    path = {"matching": "groups", "botrunner": "compile", "sensitiveword": "redact"}[name]
    url = f"http://127.0.0.1:{settings[f'KOB_{name.upper()}_PORT']}/{path}"
    assert server.http.post(url, json={}).status_code == 401
    assert server.http.post(url, json={}, headers={"Authorization": "Bearer wrong"}).status_code == 401


def test_a_cursor_before_all_time_gives_an_empty_page(server):
    assert server.http.get("/api/v1/matches?cursor=-99999999999999999_1").json() == {"items": [], "next": None}


def test_scripts_are_compressed_and_cached_for_good(server):
    script = server.http.get(re.search(r'src="(/assets/[^"]+)"', server.http.get("/").text)[1])
    assert script.headers["content-encoding"] == "gzip"
    assert "immutable" in script.headers["cache-control"]


def test_no_request_that_schemathesis_makes_as_a_visitor_gets_a_5xx(own_server, tmp_path):
    fuzz(own_server, tmp_path, "--seed", "7", "--phases", "fuzzing", "--max-examples", "5", logged_in=False)
