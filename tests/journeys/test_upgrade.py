"""Each release's own server runs first, then today's takes its place under an open page."""

import tarfile
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import releases
from tests.support.browser.moves import connected, go, notices, press, shows, starting, tray, weapon
from tests.support.browser.wifi import Wifi
from tests.support.live_server import CAMPAIGN, JOE, hurt
from tests.support.samples import ROOT
from tests.support.server import Phone, Server


@pytest.mark.parametrize("release", releases.RELEASES, ids=lambda folder: folder.name)
def test_queued_taps_count_once_and_the_old_page_carries_on(release, tmp_path, visit):
    with tarfile.open(release / releases.SOURCE) as source:
        source.extraction_filter = getattr(tarfile, "data_filter", None)
        source.extractall(tmp_path / "old")
    old = str(tmp_path / "old/manage.py")
    with Server(tmp_path, "--demo", program=[old]) as server, Wifi(server.port) as wifi:
        rae = Phone(server, server.links("referee")[0])
        ada = visit(server.links("player")[0].replace(server.url, wifi.url))
        go(ada, JOE)
        connected(ada)
        # The page stops retrying after a while, and a busy machine starts slowly.
        ada.clock.set_fixed_time(datetime.now(UTC))
        ada.evaluate("window.neverReloaded = true")
        life, number = int(ada.locator(".gauge-value b").first.inner_text()), int(hurt(rae))
        shows(ada, life=life - 1)

        # The old server takes the first tap, but its answer is lost. The second is never sent.
        wifi.armed = True
        ada.get_by_role("button", name="Take 1 damage").click(click_count=2)
        expect(notices(ada)).to_contain_text("2 taps waiting")
        assert f'data-live="{number + 1}"' in rae.get(JOE).text
        server.command[server.command.index(old)] = str(ROOT / "manage.py")
        server.restart()
        wifi.mend()
        expect(notices(ada).get_by_role("status")).to_be_empty(timeout=45_000)
        shows(ada, life=life - 3)
        assert int(hurt(rae)) == number + 3
        shows(ada, life=life - 4)

        for entry in range(number + 3, number - 1, -1):
            rae.tap(f"{CAMPAIGN}log/{entry}/undo/").raise_for_status()
        shows(ada, life=life)
        # The demo is in mid-fight, so a weapon is declared. A stat is rolled on the side.
        declared = "Hurricane Joe Walker declares: "
        assert declared not in rae.get(f"{CAMPAIGN}log/").text
        weapon(ada, "Rifle")
        press(tray(ada), "Declare")
        expect(tray(ada)).to_be_hidden()
        assert declared in rae.get(f"{CAMPAIGN}log/").text
        ada.get_by_role("button", name=starting("Strength")).click()
        tray(ada).get_by_role("button", name="Roll ").click()
        expect(tray(ada).locator(".outcome")).to_be_visible()
        press(tray(ada), "Close")
        assert ada.evaluate("window.neverReloaded")
        assert "Traceback" not in server.output
