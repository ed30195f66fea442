"""A stand-in on loopback for a Discord webhook, which answers as Discord documents."""

import json
import threading
import time
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

SECRET = "Zx9-s3cret_Token"
SETTINGS = {"RSE_WEBHOOK_HOSTS": "127.0.0.1"}
"""For a `Server` that is to post to it."""


class Post(NamedTuple):
    at: float
    path: str
    query: dict
    body: dict
    status: int


class StandIn:
    def __init__(self):
        self.posts = []
        """Every request, whatever its answer."""
        self.deleted = False
        self.answering = threading.Event()
        """Clear it, and each request hangs until it is set again."""
        self.answering.set()
        self._scripted = deque()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.stand_in = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/api/webhooks/1936/{SECRET}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def messages(self):
        """What the channel shows."""
        return [post.body["content"] for post in self.posts if post.status < 300]

    @property
    def text(self):
        return "\n".join(self.messages)

    def will_answer(self, status, body=None, **headers):
        """Scripts the answer to one request. Underscores in a header's name are hyphens."""
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        self._scripted.append((status, body, named))

    def will_limit(self, seconds):
        body = {"message": "You are being rate limited.", "retry_after": seconds, "global": False}
        self.will_answer(429, body, Retry_After=int(seconds) + 1, X_RateLimit_Scope="shared")

    def answer(self, path, query, body):
        content = body.get("content", "")
        if self._scripted:
            return self._scripted.popleft()
        if self.deleted:
            return 404, {"message": "Unknown Webhook", "code": 10015}, {}
        if not path.endswith(SECRET):
            return 401, {"message": "Invalid Webhook Token", "code": 50027}, {}
        if not content.strip():
            return 400, {"message": "Cannot send an empty message", "code": 50006}, {}
        if len(content) > 2000:
            return 400, {"message": "Invalid Form Body", "code": 50035}, {}
        if query.get("wait") != ["true"]:
            return 204, None, {}
        return 200, {"id": str(len(self.posts)), "content": content}, {"X-RateLimit-Remaining": 4}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in, address = self.server.stand_in, urlsplit(self.path)
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        query = parse_qs(address.query)
        status, answer, headers = stand_in.answer(address.path, query, body)
        stand_in.posts.append(Post(time.monotonic(), address.path, query, body, status))
        stand_in.answering.wait()
        data = b"" if answer is None else json.dumps(answer).encode()
        self.send_response(status)
        usual = {"Content-Type": "application/json", "Content-Length": len(data)}
        for name, value in (usual | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass
