"""The proxy examples in deploy/, run for real, with https, on loopback."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.support.live_server import JOE, hurt, until, watching
from tests.support.samples import ROOT
from tests.support.server import Phone, eventually, free_port, manage


def nginx(folder, port, upstream):
    site = (ROOT / "deploy/nginx.conf").read_text()
    for old, new in {
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/games.example.org": str(folder),
        "127.0.0.1:8000": upstream,
    }.items():
        site = site.replace(old, new)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    return ["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]


def caddy(folder, port, upstream):
    own_certificate = f"bind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem\n"
    site = (ROOT / "deploy/Caddyfile").read_text()
    site = site.replace("reverse_proxy", f"{own_certificate}reverse_proxy")
    (folder / "Caddyfile").write_text(f"{{\nadmin off\nauto_https off\n}}\n{site}")
    places = [f"XDG_DATA_HOME={folder}", f"XDG_CONFIG_HOME={folder}"]
    told = [f"RSE_PUBLIC_URL=https://127.0.0.1:{port}", f"UPSTREAM={upstream}"]
    return ["env", *places, *told, "caddy", "run", "--config", folder / "Caddyfile"]


@pytest.fixture(scope="module")
def site(demo, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("site"), free_port()
    request = "openssl req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem"
    names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{request} {names}".split(), cwd=folder, check=True, capture_output=True)
    with demo.copied(folder, RSE_PUBLIC_URL=f"HTTPS://127.0.0.1:{port}/") as server:
        server.origin, server.public_port = f"https://127.0.0.1:{port}", port
        server.trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        yield server


@contextmanager
def behind(proxy, site):
    def answers():
        with suppress(httpx.TransportError):
            return httpx.get(f"{site.origin}/healthz", verify=site.trust, trust_env=False)

    command = proxy(site.data_dir, site.public_port, f"127.0.0.1:{site.port}")
    with subprocess.Popen(command) as process:
        try:
            assert eventually(answers)
            yield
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
    if not shutil.which(proxy.__name__):
        needed = os.environ.get("CI") and proxy is nginx
        (pytest.fail if needed else pytest.skip)(f"{proxy.__name__} is not installed")
    with behind(proxy, site):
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
