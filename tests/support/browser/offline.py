"""A phone's https link to the server, which can be switched off."""

import re
import select
import socket
import ssl
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.certificates import self_signed
from tests.support.server import eventually

from .moves import connected

REQUEST_LINE = re.compile(rb"^[A-Z]+ \S+ HTTP/1\.1\r\n")
FORWARDED = rb"\g<0>X-Forwarded-Proto: https\r\n"
COPY = "async path => (await caches.match(path))?.text()"


class Https(ThreadingTCPServer):
    """A proxy on this machine that ends TLS for a `Server`. Cookies are shared with plain http."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port, self.url = server.port, f"https://table.test:{self.server_address[1]}"
        self.down, self.tls = False, ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        with tempfile.TemporaryDirectory() as folder:
            self.tls.load_cert_chain(*self_signed(Path(folder)))
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *exception):
        self.down = True
        self.shutdown()
        super().__exit__(*exception)

    def opens(self, page, path):
        """Opens a sheet, and waits until the phone has its copy."""
        page.goto(self.url + path)
        connected(page)
        assert eventually(lambda: copy_of(page))

    @contextmanager
    def switched_off(self):
        self.down = True
        try:
            yield
        finally:
            self.down = False


class _Relay(BaseRequestHandler):
    def handle(self):
        proxy = self.server
        with (
            suppress(OSError),
            proxy.tls.wrap_socket(self.request, server_side=True) as phone,
            socket.create_connection(("127.0.0.1", proxy.port)) as server,
        ):
            while not proxy.down:
                for source in select.select([phone, server], [], [], 0.1)[0]:
                    if not (data := source.recv(65536)) or proxy.down:
                        return
                    if source is server:
                        phone.sendall(data)
                    else:
                        server.sendall(REQUEST_LINE.sub(FORWARDED, data))


def copy_of(page, path=None):
    """The HTML that the phone keeps of a sheet, by default the open one, or None."""
    return page.evaluate(COPY, path or urlsplit(page.url).path)


def no_signal(page):
    return page.get_by_role("status").filter(has_text="No signal")


@contextmanager
def with_the_network_off(server, page):
    """Opens the page's sheet once over https, then again with no way to the server.

    Afterwards the page is back at its first address.
    """
    address = page.url
    with Https(server) as https:
        https.opens(page, urlsplit(address).path)
        with https.switched_off():
            page.reload()
            expect(no_signal(page)).to_be_visible()
            yield
    page.goto(address)
