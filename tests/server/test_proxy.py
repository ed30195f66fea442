"""The proxy examples in deploy/, run for real, with https, on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.support.certificates import self_signed
from tests.support.live_server import JOE, hurt, until, watching
from tests.support.samples import ROOT
from tests.support.server import Phone, eventually, free_port, manage


def nginx(folder, port, plain_port, upstream):
    site = (ROOT / "deploy/nginx.conf").read_text()
    for old, new in {
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/games.example.org": str(folder),
        "127.0.0.1:8000": upstream,
    }.items():
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"error_log stderr info; http {{ access_log {folder}/proxy.log; {scratch}\n{site} }}"
    )
    return ["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]


def caddy(folder, port, plain_port, upstream):
    own_certificate = f"bind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem\n"
    site = (ROOT / "deploy/Caddyfile").read_text()
    site = site.replace("reverse_proxy", f"{own_certificate}reverse_proxy")
    site = site.replace("{\n", "{\nadmin off\nauto_https off\n", 1)
    (folder / "Caddyfile").write_text(site)
    places = [f"XDG_DATA_HOME={folder}", f"XDG_CONFIG_HOME={folder}"]
    told = [f"RSE_PUBLIC_URL=https://127.0.0.1:{port}", f"UPSTREAM={upstream}"]
    return ["env", *places, *told, "caddy", "run", "--config", folder / "Caddyfile"]


@pytest.fixture(scope="module")
def site(demo, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("site"), free_port()
    self_signed(folder)
    with demo.copied(folder, RSE_PUBLIC_URL=f"HTTPS://127.0.0.1:{port}/") as server:
        server.origin, server.public_port = f"https://127.0.0.1:{port}", port
        server.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        yield server


@contextmanager
def behind(proxy, site, upstream_port):
    """Gives the proxy's plain http address. All that it logs goes to proxy.log."""

    def answers():
        with suppress(httpx.TransportError):
            return httpx.get(f"{site.origin}/healthz", verify=site.trust, trust_env=False)

    if not shutil.which(proxy.__name__):
        needed = os.environ.get("CI") and proxy is nginx
        (pytest.fail if needed else pytest.skip)(f"{proxy.__name__} is not installed")
    plain_port = free_port()
    command = proxy(site.data_dir, site.public_port, plain_port, f"127.0.0.1:{upstream_port}")
    with (
        (site.data_dir / "proxy.log").open("a") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            assert eventually(answers)
            yield f"http://127.0.0.1:{plain_port}"
        finally:
            process.terminate()


def test_one_setting_gives_the_hosts_the_redirect_and_a_clean_check(site):
    def visit(**headers):
        return httpx.get(f"{site.url}/sign-in/", headers=headers, trust_env=False)

    assert site.links("owner")[0].startswith(f"{site.origin}/link/")
    assert visit().headers["Location"] == f"{site.origin}/sign-in/"
    assert visit(**{"X-Forwarded-Proto": "https", "Host": "other.test"}).status_code == 400
    checks = manage(site.data_dir, "check", "--deploy", "--fail-level=DEBUG", **site.settings)
    assert "no issues" in checks


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_taps_and_live_updates_pass_through(site, proxy):
    with behind(proxy, site, site.port):
        rae, ada = (
            Phone(site, site.links(role)[0], url=site.origin, verify=site.trust)
            for role in ("referee", "player")
        )
        rae.headers["Origin"] = site.origin
        assert all(cookie.secure for cookie in rae.cookies.jar)
        invitation = re.search(r"\w+://[^/]+(?=/join/)", rae.get("/campaigns/1/people/").text)
        assert invitation[0] == site.origin
        with watching(ada, JOE) as updates:
            until(updates, 1)
            assert "takes 1" in until(updates, hurt(rae))


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_a_secret_link_reaches_no_log(site, proxy):
    path, options = "/join/a-secret-token/", {"verify": site.trust, "trust_env": False}
    # Bound but not listening, as if the server were down.
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))
        with behind(proxy, site, down.getsockname()[1]) as plain:
            failed = httpx.get(site.origin + path, headers={"Referer": path}, **options)
            assert failed.status_code == 502
            if proxy is nginx:
                assert httpx.get(plain + path, **options).status_code == 301
    assert "a-secret-token" not in (site.data_dir / "proxy.log").read_text()
