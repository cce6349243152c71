"""The page object of the browser tests."""

import json
import secrets
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

PASSWORD = "correct horse"
LAN_HOST = "classroom.test"
"""A host name that resolves to loopback, but unlike loopback is no secure context."""
CLIPBOARD = ["clipboard-read", "clipboard-write"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

_WATCH_PAGE = """
addEventListener("securitypolicyviolation", (event) => console.error(`CSP: ${event.violatedDirective}`));
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); if (url.endsWith("/ws")) window.latestSocket = this; }
};
"""
_CONTROLLED = """new Promise((done) => {
  navigator.serviceWorker.oncontrollerchange = () => done();
  if (navigator.serviceWorker.controller) done();
})"""


class Visitor:
    """One person with one browser profile. It records their sockets' messages and their pages' errors."""

    def __init__(self, context, server, host):
        self.context, self.server = context, server
        self.name = f"player-{secrets.token_hex(3)}"
        self.errors, self.received, self.sent = [], [], []
        self.events = []
        """What the events socket received; `received` and `sent` are the play socket's."""
        self._host, self._allowed_errors = f"{host}:{server.port}", []
        context.add_init_script(_WATCH_PAGE)
        context.on("console", self._on_console)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", lambda request: self._check_host(request.url))
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("websocket", self._record_socket)
        return page

    def allow_errors(self, *texts):
        """Allow console errors that contain these texts. Chromium logs every failed request as an error."""
        self._allowed_errors.extend(texts)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press_in_dialog(self, button):
        self.page.get_by_role("dialog").last.get_by_role("button", name=button, exact=True).click()

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def is_at(self, path):
        expect(self.page).to_have_url(path)

    def register(self):
        self.page.goto("/")
        self.link("Sign up and play").click()
        self.fill_in_sign_up()
        expect(self.button("Find an opponent")).to_be_enabled()
        return self

    def fill_in_sign_up(self):
        self.field("Password again").fill(PASSWORD)
        self.field("Password").fill(PASSWORD)
        self.field("Name").fill(self.name)
        self.button("Create account").click()

    def log_in_as(self, player):
        """Store the session of a user from tests.support.players."""
        self.name = player.name
        user = {"id": player.id, "username": player.name, "avatar": f"/api/v1/users/{player.id}/avatar.png"}
        self._store_session(json.dumps({"token": player.token, "user": user}))
        return self

    def open_as_new_user(self, path="/"):
        """Register through the API and open a page logged in, for tests that are not about signing up."""
        session = self.server.http.post("/api/v1/auth/register", json={"username": self.name, "password": PASSWORD})
        self._store_session(session.raise_for_status().text)
        self.page.goto(path)
        return self

    def log_in(self, password=PASSWORD):
        self.field("Name").fill(self.name)
        self.field("Password").fill(password)
        self.button("Log in").click()

    def open_and_listen(self, path):
        """Open a page, and wait until its events socket is connected."""
        self.page.goto("/favicon.svg")
        self.events.clear()
        self.page.goto(path)
        self.wait_for("activity", among=self.events)

    def choose_from_menu(self, name):
        self.page.locator("header").get_by_role("button", name="Menu").click()
        self.page.get_by_role("dialog").get_by_text(name).click()

    def await_worker(self):
        self.page.evaluate(_CONTROLLED)

    def board_picture(self):
        self.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        return self.page.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    def write_code(self, source):
        """Replace the editor's code. Playwright's fill() would select the text without CodeMirror noticing."""
        self.field("Code").press("Control+a")
        self.page.keyboard.insert_text(source)

    def upload(self, button, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def drop_connection(self):
        """Close the play socket, and wait until the page has reconnected."""
        with self.page.expect_websocket(lambda socket: socket.url.endswith("/ws")):
            welcomes = len(self.messages("welcome"))
            self.page.evaluate("latestSocket.close()")
        self.wait_for("welcome", welcomes + 1)

    def messages(self, kind, among=None):
        return [message for message in (self.received if among is None else among) if message["type"] == kind]

    def wait_for(self, kind, count=1, among=None):
        """Wait for the `count`th message of a type, and return it."""
        deadline = time.monotonic() + 30
        while len(self.messages(kind, among)) < count:
            assert time.monotonic() < deadline, f"no {kind} message number {count} in {self.received}"
            # Playwright delivers events only during a call.
            self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.messages(kind, among)[count - 1]

    def actions(self):
        return [(message["step"], message["action"]) for message in self.sent if message["type"] == "act"]

    def _store_session(self, session):
        self.page.goto("/favicon.svg")  # Of the same origin, and quicker than the app.
        self.page.evaluate("session => localStorage.setItem('kob.session', session)", session)

    def _record_socket(self, socket):
        self._check_host(socket.url)
        if socket.url.endswith("/watch"):
            socket.on("framereceived", lambda text: self.events.append(json.loads(text)))
            return
        socket.on("framereceived", lambda text: self.received.append(json.loads(text)))
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))

    def _on_console(self, message):
        if message.type == "error" and not any(text in message.text for text in self._allowed_errors):
            self.errors.append(f"{message.text} at {message.location['url']}")

    def _check_host(self, url):
        parts = urlsplit(url)
        if parts.scheme not in {"data", "blob"} and parts.netloc != self._host:
            self.errors.append(f"a request to {url}")
