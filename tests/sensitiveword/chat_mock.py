"""A mock OpenAI-compatible chat endpoint on loopback, which gives scripted replies."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

SILENCE = object()


def completion(content=None, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    return 200, {}, {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


def suggestion(*substrings):
    return completion(json.dumps({"mask": substrings}))


def stream(*pieces, finish_reason="stop"):
    deltas = [{"reasoning_content": 'Perhaps {"mask": []}', "content": None}, *({"content": each} for each in pieces)]
    choices = [*({"delta": delta} for delta in deltas), {"delta": {}, "finish_reason": finish_reason}]
    events = [*(json.dumps({"choices": [choice]}, ensure_ascii=False) for choice in choices), "[DONE]"]
    return 200, {"Content-Type": "text/event-stream"}, "".join(f"data: {each}\r\n\r\n" for each in events).encode()


def error(status, code=None, retry_after=None, message="It went wrong.", kind="error"):
    headers = {"Retry-After": retry_after} if retry_after else {}
    return status, headers, {"error": {"message": message, "type": kind, "param": None, "code": code}}


class _Handler(BaseHTTPRequestHandler):
    """Records each request and sends the next scripted reply."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "authorization": self.headers["Authorization"], **body})
        self.server.hosts.add(self.headers["Host"])
        reply = self.server.respond(body) if self.server.respond else self.server.replies.pop(0)
        if reply is SILENCE:
            self.server.closing.wait()
            return
        status, headers, content = reply
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        # The client hangs up on the other parts of a text once one has failed.
        with suppress(ConnectionError):
            self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    def log_message(self, *arguments):
        """Keeps the tests' output clean."""


@contextmanager
def chat_endpoint(*replies, respond=None):
    """Give the replies in turn, or else what `respond` makes of each request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.replies, server.requests, server.closing = list(replies), [], Event()
        server.respond, server.hosts = respond, set()
        server.socket.listen(64)
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
