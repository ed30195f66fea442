"""Only the check itself runs here. Nothing connects to any of these addresses."""

import pytest

from rsecampaign.config import read_config
from rsecampaign.discord.addresses import NOT_A_WEBHOOK, checked_address
from rsecampaign.rules.refusal import Refusal

GOOD = "https://discord.com/api/webhooks/123/aB-c_9"


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (f"  {GOOD}/\r\n", GOOD),
        (f"<{GOOD}>", GOOD),
        (GOOD.replace("https://discord.com", "HTTPS://Discord.COM:443"), GOOD),
        (f"{GOOD}?wait=false&thread_id=77", f"{GOOD}?thread_id=77"),
        *((url, url) for url in ["https://canary.discordapp.com/api/v10/webhooks/1/a"]),
    ],
)
def test_an_address_is_taken_as_people_paste_it(typed, stored):
    assert checked_address(typed) == stored


@pytest.mark.parametrize(
    "typed",
    [
        "",
        GOOD.replace("https", "http"),
        GOOD.replace(".com", ".com.example"),
        GOOD.replace(".com", ".com@elsewhere.example"),
        GOOD.replace("discord", "notdiscord"),
        GOOD.replace("discord", "diſcord"),
        GOOD.replace(".com", ".com:8443"),
        f"{GOOD}/../../../users/@me",
        f"{GOOD}/github",
        f"{GOOD}\nHost: elsewhere.example",
        GOOD + "a" * 500,
        "https://discord.com/channels/1/2",
        "http://127.0.0.1/api/webhooks/1/a",
    ],
)
def test_any_other_is_refused_without_being_repeated(typed):
    with pytest.raises(Refusal) as refused:
        checked_address(typed)
    assert str(refused.value) == NOT_A_WEBHOOK


def test_a_listed_host_may_use_http_and_a_listed_port_is_binding(settings, monkeypatch):
    monkeypatch.setenv("RSE_WEBHOOK_HOSTS", " Chat.example, relay.example:81,::1,")
    settings.WEBHOOK_HOSTS = read_config().webhook_hosts
    for url in ("http://CHAT.example:9/x", "https://relay.example:81/x", "http://[::1]:9/x"):
        assert checked_address(url) == url
    for url in (
        "http://relay.example:82/x",
        "http://chat.example@elsewhere.example/",
        "http://chat.example:99999/",
        "ftp://chat.example/",
    ):
        with pytest.raises(Refusal):
            checked_address(url)
