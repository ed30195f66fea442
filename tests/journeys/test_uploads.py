"""A player chooses the wrong file for a portrait, and then the right one."""

from playwright.sync_api import expect

from tests.support.browser.moves import connected, go, notices, press, tray
from tests.support.live_server import JOE
from tests.support.samples import picture


def choose(page, data):
    file = {"name": "me.png", "mimeType": "image/png", "buffer": data}
    tray(page).get_by_label("Portrait", exact=True).set_input_files(file)


def test_a_good_upload_clears_the_error_of_a_bad_one(server, visit):
    page = visit(server.links("player")[0])
    go(page, JOE)
    connected(page)
    press(page, "Portrait, retire or delete")
    choose(page, b"not a picture")
    expect(notices(page)).to_contain_text("not a whole JPEG")
    choose(page, picture((60, 180)))
    # Without waiting, since the notice would also go by itself in a few seconds.
    assert "not a whole JPEG" not in notices(page).text_content()
    expect(tray(page)).to_be_hidden()
    expect(page.get_by_role("img", name="Portrait").first).to_have_js_property("naturalWidth", 60)
