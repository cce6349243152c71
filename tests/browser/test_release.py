"""New releases, the service worker, the manifest and the first page's size."""

import gzip
import os
import re
import shutil
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import backend
from tests.browser.visitor import LAN_HOST
from tests.support.server import QUICK, Server, wait_for

OLD_TEXT, NEW_TEXT = "An arena for people and their bots.", "The second release."
CACHED = """async () => {
  const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""


@pytest.fixture
def upgradable(tmp_path):
    """A server that runs from its own copy of the backend and its client. Named before `visit`, it outlives pages."""
    shutil.copytree(Path(backend.__file__).parent, tmp_path / "backend")
    path = os.pathsep.join([str(tmp_path), str(Path(backend.__file__).parents[1])])
    with Server(tmp_path, **QUICK | {"PYTHONPATH": path, "KOB_COUNTDOWN_MS": "60000"}) as running:
        yield running


def cached_engines(visitor):
    return sorted(path for path in visitor.page.evaluate(CACHED) if path.endswith(".wasm"))


def upgrade(server, *visitors):
    """Restart the server with a changed client, as a build would make it: new text, and scripts and engines renamed."""
    for visitor in visitors:
        visitor.allow_errors("WebSocket connection to", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
    server.stop()
    static = server.data_dir.parent / "backend/static"
    engines = [*static.glob("assets/*.wasm")]
    scripts = re.compile("|".join(re.escape(file.name) for file in [*static.glob("assets/*.js"), *engines]))
    for file in engines:
        file.rename(file.with_name(f"next-{file.name}"))
    for file in [*static.rglob("*.js"), *static.rglob("*.html")]:
        text = scripts.sub(r"next-\g<0>", file.read_text("utf-8")).replace(OLD_TEXT, NEW_TEXT)
        file.unlink()
        file.with_name(scripts.sub(r"next-\g<0>", file.name)).write_text(
            re.sub(r'(revision"?: ?")', r"\1next", text) if file.name == "sw.js" else text, "utf-8"
        )
    server.start()


def test_a_new_release_replaces_the_cached_one_but_interrupts_nothing(upgradable, visit):
    player = visit(upgradable, service_workers="allow").open_as_new_user("/bots/new")
    player.await_worker()
    editor, idle = player.page, player.new_tab()
    player.write_code("# half written")
    idle.goto("/ladder")
    expect(idle.get_by_text(OLD_TEXT)).to_be_visible()
    unseated = player.new_tab()
    unseated.goto("/")
    player.wait_for("welcome")
    player.page = player.new_tab()
    player.page.goto("/")
    player.button("Medium").click()
    player.sees("Get ready")

    upgrade(upgradable, player)
    expect(idle.get_by_text(NEW_TEXT)).to_be_visible()
    player.wait_for("match", 2)
    player.sees(OLD_TEXT)
    expect(editor.get_by_text(OLD_TEXT)).to_be_visible()

    player.button("Leave the match").click()
    player.sees("Find an opponent")
    expect(unseated.get_by_text(OLD_TEXT)).to_be_visible()  # Its reload would have taken the seat.
    player.link("Bots").click()
    player.sees(NEW_TEXT)
    editor.get_by_role("link", name="Ladder").click()
    expect(editor.get_by_text(NEW_TEXT)).to_be_visible()
    editor.goto("/bots/new")
    expect(editor.get_by_label("Code", exact=True)).to_have_text("# half written")


def test_a_new_release_replaces_the_engines_that_are_kept(upgradable, visit):
    player = visit(upgradable, service_workers="allow")
    player.page.goto("/ladder")
    player.await_worker()
    player.page.evaluate("navigator.serviceWorker.controller.postMessage('keep-engines')")
    wait_for(lambda: len(cached_engines(player)) == 2)
    renamed = [path.replace("/assets/", "/assets/next-") for path in cached_engines(player)]
    player.page.keyboard.press("x")  # The page then stays on the old release.
    upgrade(upgradable, player)
    wait_for(lambda: cached_engines(player) == renamed)


def test_a_page_whose_script_has_vanished_recovers_on_plain_http(upgradable, visit):
    visitor = visit(upgradable, host=LAN_HOST, service_workers="allow")
    visitor.allow_errors("status of 404", "Failed to load module script")
    visitor.page.goto("/login")
    assert visitor.page.evaluate("navigator.serviceWorker") is None
    visitor.field("Name").fill("half typed")
    upgrade(upgradable, visitor)
    visitor.link("Ladder").click()
    visitor.sees(NEW_TEXT)
    visitor.sees("Nobody is here yet")


def test_the_worker_leaves_the_servers_own_addresses_alone(visit, server):
    visitor = visit(server, service_workers="allow")
    visitor.allow_errors("status of 404")
    visitor.page.goto("/ladder")
    visitor.await_worker()
    cached = visitor.page.evaluate(CACHED)
    assert "/index.html" in cached
    assert [path for path in cached if "docs" in path or "editor" in path] == []
    assert visitor.page.goto("/watch").from_service_worker
    for path in ("/api/v1/games", "/healthz", "/openapi.json", "/websocket/token", "/docs/"):
        assert not visitor.page.goto(path).from_service_worker, path


def test_the_manifest_names_real_icons(server):
    manifest = server.http.get("/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    assert {(icon["purpose"], icon["sizes"]) for icon in manifest["icons"]} == {
        (purpose, size) for purpose in ("any", "maskable") for size in ("192x192", "512x512")
    }
    for icon in manifest["icons"]:
        picture = Image.open(BytesIO(server.http.get(icon["src"]).content))
        assert (picture.format, f"{picture.width}x{picture.height}") == ("PNG", icon["sizes"])


def test_the_first_page_loads_at_most_120_kb_of_gzipped_script(visit, server):
    """Every script is the server's own, since a request to another host fails any test."""
    visitor, scripts = visit(server), []
    visitor.page.on("request", lambda request: request.resource_type == "script" and scripts.append(request.url))
    visitor.page.goto("/")
    expect(visitor.page.locator("canvas")).to_be_visible()
    assert 0 < sum(len(gzip.compress(server.http.get(url).content)) for url in scripts) <= 120_000
