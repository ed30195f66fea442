import re
import subprocess
import sys
import zipfile
from contextlib import closing

from rsecampaign.web.addresses import lan_addresses
from tests.support.samples import ROOT
from tests.support.server import Phone, Server


def test_the_demo_is_added_once_and_its_links_at_every_start(tmp_path):
    with Server(tmp_path, "--demo") as server:
        first, key = server.links("referee"), (tmp_path / "secret-key").read_text()
        rae = Phone(server, first[0])
        server.stop()
        server.start()
        assert server.links("referee") != first
        assert (len(server.links("player")), len(server.links("owner"))) == (8, 1)
        assert (tmp_path / "secret-key").read_text() == key
        assert rae.get("/").text.count("The Claw of Khibor Zhang") == 1
        assert rae.get("/server/").status_code == 403
        missing = rae.get("/no/such/page/")
        assert (missing.status_code, "Lost in the void" in missing.text) == (404, True)


def test_on_every_address_it_says_where_phones_go_and_answers_to_any_name(tmp_path):
    with Server(tmp_path, "--host", "0.0.0.0") as server:
        printed = re.findall(r"(?:Phones on this network use|try) http://(.+):", server.output)
        assert printed == lan_addresses()
        with closing(Phone(server, server.links("owner")[0])) as phone:
            phone.headers.update({"Host": "laptop.test:8000", "Origin": "http://laptop.test:8000"})
            account = {"name": "Olga", "username": "olga", "password": "rocket to ceres"}
            assert phone.tap(server.links("owner")[0], **account).headers["HX-Redirect"] == "/"
        server.stop()
        server.start()
        assert server.links("owner") == []


def test_a_wheel_serves_its_own_templates_and_static_files(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    program = ("-c", "from rsecampaign.cli import main; main()")
    with Server(tmp_path, "--demo", program=program, PYTHONPATH=str(tmp_path / "site")) as server:
        phone = Phone(server, server.links("player")[0])
        assets = re.findall(r'"(/static/[^"]+)"', phone.get("/campaigns/1/heroes/1/").text)
        assert len(assets) > 5
        assert all("immutable" in phone.get(asset).headers["Cache-Control"] for asset in assets)
