"""A mock OpenAI-compatible chat endpoint on loopback, which gives scripted replies."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

SILENCE = object()


def completion(content=None, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    return 200, {}, {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


def suggestion(*substrings):
    return completion(json.dumps({"mask": substrings}))


def error(status, code=None, retry_after=None):
    headers = {"Retry-After": retry_after} if retry_after else {}
    return status, headers, {"error": {"message": "It went wrong.", "type": "error", "param": None, "code": code}}


class _Handler(BaseHTTPRequestHandler):
    """Records each request and sends the next scripted reply."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "authorization": self.headers["Authorization"], **body})
        reply = self.server.replies.pop(0)
        if reply is SILENCE:
            self.server.closing.wait()
            return
        status, headers, content = reply
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *arguments):
        """Keeps the tests' output clean."""


@contextmanager
def chat_endpoint(*replies):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.replies, server.requests, server.closing = list(replies), [], Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
