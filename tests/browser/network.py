"""A network that fails as a real one does: no socket closes, and what is sent is lost."""

_FLAKY = """
window.WebSocket = class extends WebSocket {
  send(text) { if (!sessionStorage.offline) super.send(text); }
  close() { if (!sessionStorage.offline) super.close(); }
};
"""


class Network:
    """Make it before the page is opened. It stays down across a reload."""

    def __init__(self, visitor):
        self._page = visitor.page
        visitor.context.add_init_script(_FLAKY)

    def fail(self):
        self._page.evaluate("sessionStorage.offline = true")

    def recover(self):
        self._page.evaluate("delete sessionStorage.offline; window.latestSocket?.close()")
