"""Fixtures that start a browser and open browser profiles on a test server."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import firefox
from tests.browser.visitor import LAN_HOST, Visitor
from tests.support.needs import need
from tests.support.server import QUICK, Server

TIMEOUT_MS = 30_000
FIREFOX = os.environ.get("KOB_TEST_FIREFOX")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-gpu",  # With none, Chromium would emulate one.
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch(playwright):
    if FIREFOX:
        return firefox.launch(playwright, FIREFOX)
    installed = filter(
        None, map(shutil.which, ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"])
    )
    chromium = need(os.environ.get("KOB_TEST_CHROMIUM") or next(installed, None), "Chromium")
    return playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def browser():
    """The browser, until the last test of this folder. Playwright's event loop must be gone before an async test."""
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright, launch(playwright) as running:
        yield running


@pytest.fixture(scope="package")
def long_countdown_server(tmp_path_factory):
    """A server whose matches stay in their countdown for as long as a test needs."""
    settings = QUICK | {"KOB_COUNTDOWN_MS": "60000", "KOB_RETURN_MS": "0"}
    with Server(tmp_path_factory.mktemp("countdown"), **settings) as running:
        yield running


@pytest.fixture
def visit(browser, request):
    """Return a function that opens a fresh browser profile on a server. Any page error fails the test."""
    if "own_server" in request.fixturenames:
        request.getfixturevalue("own_server")  # Started first, so that it outlives the pages.
    visitors = []

    def open_profile(server, host="127.0.0.1", **options):
        options = {"locale": "en-GB", "service_workers": "block"} | options
        context = browser.new_context(base_url=f"http://{host}:{server.port}", **options)
        context.set_default_timeout(TIMEOUT_MS)
        if FIREFOX:
            visitors.append(firefox.FirefoxVisitor(context, server, host, options.get("reduced_motion")))
        else:
            visitors.append(Visitor(context, server, host))
        return visitors[-1]

    yield open_profile
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
