"""What a referee does with packs, as requests."""

import json
import re
from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.homebrew.drafts import DraftPacks


def pack_file(**keys):
    head = {"format": "rsecampaign-pack/1", "game": "rocketship-empires"}
    document = head | {"id": "ours", "name": "Ours"} | keys
    return SimpleUploadedFile("pack.json", json.dumps(document).encode())


def upload(referee, **keys):
    referee.taps("upload-pack", pack=pack_file(**keys), override="yes")


def adopt(referee):
    page = referee.reads("review-packs")
    referee.taps("adopt-packs", seal=page.partition('name="seal" value="')[2].partition('"')[0])
    referee.campaign.refresh_from_db()
    return any_book_of(referee.campaign)


def drafted(referee):
    return DraftPacks(referee.campaign).book()


class Editor(HTMLParser):
    """The entry form, read and sent back as a browser would."""

    def __init__(self, referee, kind, **query):
        super().__init__()
        self.referee, self.kind = referee, kind
        self._read(referee.reads("edit-entry", kind, **query))

    def _read(self, html):
        self.html, self.values, self._open = html, {}, None
        self.feed(html[html.index('<form id="entry"') :].partition("</form>")[0])

    def handle_starttag(self, tag, attributes):
        said = dict(attributes)
        ignored = said.get("type") == "file" or (
            said.get("type") == "checkbox" and "checked" not in said
        )
        if tag == "input" and not ignored:
            self.values.setdefault(said["name"], []).append(said.get("value") or "")
        elif tag in ("select", "textarea"):
            self._open, self._tag = self.values.setdefault(said["name"], []), tag
            self._open.append(None)
        elif tag == "option" and (self._open[-1] is None or "selected" in said):
            self._open[-1] = said["value"]

    def handle_data(self, data):
        if self._open and self._tag == "textarea":
            self._open[-1] = re.sub("\r?\n", "\r\n", data.removeprefix("\n"))

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None

    def fill(self, **values):
        """`kit__0__item` is the input `e.kit.0.item`."""
        self.values |= {f"e.{name.replace('__', '.')}": value for name, value in values.items()}
        return self

    def _send(self, route, **extra):
        url = self.referee.url(route, self.kind)
        response = self.referee.client.post(url, self.values | extra)
        assert response.status_code == 200, response.text
        return response

    def press(self, do="", **extra):
        self._read(self._send("edit-entry", do=do, **extra).text)
        return self

    def preview(self):
        return self._send("preview-entry").text

    def saves(self):
        response = self._send("edit-entry", save="")
        if "HX-Redirect" not in response:
            self._read(response.text)
        return "HX-Redirect" in response
