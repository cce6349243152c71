"""Simulates a network failure as a real one happens: no socket closes, and what is sent is lost."""

_FLAKY = """
window.WebSocket = class extends WebSocket {
  send(text) { if (!sessionStorage.offline) super.send(text); }
  close() { if (!sessionStorage.offline) super.close(); }
};
"""


class Network:
    """Cuts and restores a visitor's sockets, also across a reload. Create it before the page is opened."""

    def __init__(self, visitor):
        self._page = visitor.page
        visitor.context.add_init_script(_FLAKY)

    def fail(self):
        self._page.evaluate("sessionStorage.offline = true")

    def recover(self):
        self._page.evaluate("delete sessionStorage.offline; window.latestSocket?.close()")
