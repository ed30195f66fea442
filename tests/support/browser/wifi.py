"""A phone's link to the server, which can be cut."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Wifi(ThreadingTCPServer):
    """Relays to a port on this machine. Once armed, it fails just after a tap has gone through."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port, self.url = port, f"http://127.0.0.1:{self.server_address[1]}"
        self.armed, self.down, self.relays = False, False, []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        super().__exit__(*exception)

    def cut(self):
        self.armed, self.down = False, True
        for relay in self.relays:
            relay.dead = True

    def mend(self):
        """What was open stays dead. A stream is not even closed, so the page must notice."""
        dead, self.relays, self.down = self.relays, [], False
        for relay in dead:
            if not relay.streaming:
                with suppress(OSError):
                    relay.request.shutdown(socket.SHUT_RDWR)


class _Relay(BaseRequestHandler):
    dead = streaming = tapping = False

    def handle(self):
        wifi = self.server
        if wifi.down:
            return
        wifi.relays.append(self)
        with socket.create_connection(("127.0.0.1", wifi.port)) as server, suppress(OSError):
            threading.Thread(target=self._answer, args=[server], daemon=True).start()
            while data := self.request.recv(65536):
                self.streaming |= b"live=" in data or b"LISTEN " in data
                self.tapping |= wifi.armed and data.startswith(b"POST")
                if not self.dead:
                    server.sendall(data)

    def _answer(self, server):
        with suppress(OSError):
            while data := server.recv(65536):
                if self.server.armed and any(relay.tapping for relay in self.server.relays):
                    self.server.cut()
                if not self.dead:
                    self.request.sendall(data)
