"""Downloading and importing, as a browser does."""

import json
import re
from html import unescape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from asgiref.sync import async_to_sync
from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.models import Campaign

MANIFEST = "rsecampaign-campaign.json"


def download(person, route, *args):
    response = person.get(route, *args)
    assert response.status_code == 200, response.text

    async def streamed():
        return b"".join([chunk async for chunk in response.streaming_content])

    return async_to_sync(streamed)() if response.streaming else response.content


def document(person, route, *args):
    return json.loads(download(person, route, *args))


def offer(person, content, route="import-one", name="file.json", **fields):
    raw = content if isinstance(content, bytes) else json.dumps(content).encode()
    return person.taps(route, file=SimpleUploadedFile(name, raw), **fields)


def preview(person, content, route="import-one", name="file.json"):
    return unescape(offer(person, content, route, name).text)


def bring_in(person, content, route="import-one", name="file.json", **fields):
    shown = preview(person, content, route, name)
    seal = re.search(r'name="seal" value="(\w+)"', shown)
    assert seal, shown
    response = offer(person, content, route, name, seal=seal[1], **fields)
    assert "HX-Redirect" in response, response.text
    return response


def import_campaign(person, content, **fields):
    address = bring_in(person, content, "import-campaign", **fields)["HX-Redirect"]
    person.campaign = Campaign.objects.get(pk=address.split("/")[2])
    return person.campaign


def unpacked(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(members):
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=4) as archive:
        for name, raw in members.items():
            archive.writestr(name, raw)
    return content.getvalue()


def tables_in(content):
    members = unpacked(content)
    return {
        label: [
            dict(zip(contents["columns"], json.loads(line), strict=True))
            for line in members[f"tables/{label}.jsonl"].splitlines()
        ]
        for label, contents in json.loads(members[MANIFEST])["tables"].items()
    }


def same_but_for_the_import(before, after):
    before, after = tables_in(before), tables_in(after)
    assert "imports the campaign" in after["campaigns.entry"].pop()["text"]
    for label, rows in before.items():
        assert rows == after[label], label


def contents(path):
    """A backup's rows, by table and column. Parsed, since Postgres reorders a mapping's keys."""
    with ZipFile(path) as backup:
        tables = json.loads(backup.read("rsecampaign-backup.json"))["tables"]
        return {
            label: [
                dict(zip(table["columns"], json.loads(line), strict=True))
                for line in backup.read(f"tables/{label}.jsonl").splitlines()
            ]
            for label, table in tables.items()
        }
