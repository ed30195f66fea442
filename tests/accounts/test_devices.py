"""An account's list of signed-in devices."""

import re

import pytest

from rsecampaign.accounts.devices import devices_of
from tests.support.accounts import SECRET
from tests.support.table import Person

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
)
LAPTOP = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"


@pytest.fixture
def ann(table):
    table.ann.taps("account", username="ann", password=SECRET)
    table.ann.user.refresh_from_db()
    return table.ann


def signed_in_with(agent):
    person = Person()
    person.client.defaults["HTTP_USER_AGENT"] = agent
    person.taps("sign-in", username="ann", password=SECRET)
    return person


def test_any_device_can_be_ended_from_another(ann):
    phone, laptop = signed_in_with(IPHONE), signed_in_with(LAPTOP)
    page = laptop.reads("account")
    assert re.search(r"Firefox on Linux</bdi></b>\s*<span class=\"tag\">This device", page)
    assert not any(device.session_key in page for device in devices_of(ann.user))
    button = re.search(r'Mobile Safari on iOS.*?name="device" value="(\w+)"', page, re.DOTALL)
    laptop.taps("sign-out-device", device=button[1])
    assert (phone.signed_in, laptop.signed_in, ann.signed_in) == (False, True, True)
    assert "iOS" not in laptop.reads("account")


def test_nobody_else_can_end_a_device(table, ann):
    table.bob.taps("sign-out-device", device=devices_of(ann.user)[0].id)
    assert ann.signed_in


def test_a_device_that_a_new_password_shut_out_is_not_listed(ann):
    signed_in_with(IPHONE)
    ann.taps("account", username="ann", current=SECRET, password="another long one")
    assert "iOS" not in ann.reads("account")
