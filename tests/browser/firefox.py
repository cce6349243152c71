"""Starts a stock Firefox through WebDriver BiDi, and stands in for what Playwright lacks there."""

import json
import os

from tests.browser.visitor import LAN_HOST, Visitor

# Playwright's own preferences already turn off updates, telemetry and safe browsing.
PREFERENCES = {
    "network.captive-portal-service.enabled": False,
    "network.dns.disabled": True,
    "network.dns.localDomains": LAN_HOST,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.events.testing.asyncClipboard": True,  # BiDi cannot grant the clipboard's permissions.
    "ui.primaryPointerCapabilities": 6,  # A mouse: fine, and able to hover. Headless Firefox reports no pointer.
    "ui.allPointerCapabilities": 6,
}
_REDUCE_MOTION = """{
  const match = matchMedia;
  window.matchMedia = (query) => match(query.includes("prefers-reduced-motion") ? "all" : query);
}"""
_LOG_FRAMES = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    const list = url.endsWith("/watch") ? "events" : "received";
    this.addEventListener("message", ({ data }) => console.debug(`frame ${list} ${data}`));
  }
  send(text) { super.send(text); if (this.url.endsWith("/ws")) console.debug(`frame sent ${text}`); }
};
"""


def launch(playwright, path):
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=path,
        firefox_user_prefs=PREFERENCES,
        env=os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # Or Firefox ignores services.settings.server.
    )


class FirefoxVisitor(Visitor):
    """A visitor with page scripts that log the sockets' messages and reduce motion, since BiDi does neither."""

    def __init__(self, context, server, host, reduced_motion):
        context.add_init_script(_LOG_FRAMES)
        if reduced_motion == "reduce":
            context.add_init_script(_REDUCE_MOTION)
        super().__init__(context, server, host)

    def write_code(self, source):
        """Paste the code. BiDi inserts text key by key, which the editor would indent."""
        self.field("Code").press("Control+a")
        self.page.evaluate("text => navigator.clipboard.writeText(text)", source)
        self.page.keyboard.press("Control+v")

    def drop_connection(self):
        welcomes = len(self.messages("welcome"))
        self.page.evaluate("latestSocket.close()")
        self.wait_for("welcome", welcomes + 1)

    def _on_console(self, message):
        match message.text.split(" ", 2):
            case ["frame", "received" | "sent" | "events" as kept_in, text]:
                getattr(self, kept_in).append(json.loads(text))
            case _:
                super()._on_console(message)
