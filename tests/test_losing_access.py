"""Every way of losing access ends every way of having it. tests/journeys has the browser's half."""

from unittest.mock import Mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.accounts import mail
from rsecampaign.accounts.devices import devices_of
from rsecampaign.accounts.models import User
from rsecampaign.campaigns.live.notifications import advance_and_notify
from rsecampaign.campaigns.models import TelevisionLink
from rsecampaign.campaigns.pictures import picture_from
from rsecampaign.homebrew.drafts import DraftPacks, keep_picture
from rsecampaign.rules.games import RULES
from sheets.models import Character
from tests.support.accounts import SECRET
from tests.support.games import DRIVERS
from tests.support.samples import picture
from tests.support.streams import Stream
from tests.support.table import Person, Table


def png():
    return SimpleUploadedFile("a.png", picture())


@pytest.fixture(params=RULES)
def table(request, db):
    table = Table(request.param)
    table.ann.taps("upload-portrait", table.joe, portrait=png())
    table.portrait = Character.objects.get(pk=table.joe).portrait_id
    return table


@pytest.fixture
def notified(monkeypatch):
    """A stream is checked again only when its campaign is notified."""
    notify = Mock()
    monkeypatch.setattr("rsecampaign.campaigns.live.sign_outs.notify", notify)

    def advance(campaign):
        advance_and_notify(campaign)
        notify(campaign.pk)

    monkeypatch.setattr("rsecampaign.campaigns.taps.advance_and_notify", advance)
    return notify


def other_phone(table):
    return Person(user=User.objects.get(pk=table.ann.user.pk), campaign=table.campaign)


def sign_in_link(table):
    Person().taps(table.referee.taps("issue-rescue", table.ann.member).context["link"])


def owners_reset(table):
    link = table.owner.taps("reset-account", table.ann.user).context["link"]
    Person().taps(link, username="ann", password=SECRET)


def reset_by_mail(table):
    User.objects.filter(pk=table.ann.user.pk).update(email="ann@example.org")
    link = mail.reset_path(User.objects.get(pk=table.ann.user.pk))
    Person().taps(link, username="ann", password=SECRET)


def device_ended(table):
    [device] = devices_of(table.ann.user)
    other_phone(table).taps("sign-out-device", device=device.id)


def campaign_erased(table):
    table.referee.taps("set-campaign-deleted", on="yes")
    table.referee.taps("erase-campaign")


LOSSES = {
    "removal": lambda table: table.referee.taps("remove-member", table.ann.member),
    "leaving": lambda table: other_phone(table).taps("leave"),
    "sign-in link": sign_in_link,
    "new password": lambda t: other_phone(t).taps("account", username="ann", password=SECRET),
    "owner's reset": owners_reset,
    "reset by mail": reset_by_mail,
    "device ended": device_ended,
    "others signed out": lambda table: other_phone(table).taps("sign-out-others"),
    "signing out": lambda table: table.ann.taps("sign-out"),
    "own deletion": lambda table: other_phone(table).taps("close-account", name="Ann"),
    "owner's deletion": lambda table: table.owner.taps("delete-account", table.ann.user),
    "campaign deleted": lambda table: table.referee.taps("set-campaign-deleted", on="yes"),
    "campaign erased": campaign_erased,
}


def pictures(table):
    page, ann = table.write_page("Viz"), table.ann
    table.referee.taps("upload-page-picture", page, picture=png())
    page.refresh_from_db()
    in_a_pack = keep_picture(DraftPacks(table.campaign), picture_from(png()))
    return [
        ann.url("picture", table.portrait),
        ann.url("page-picture", page, page.picture_id),
        ann.url("pack-picture", in_a_pack),
    ]


class Holdings:
    """What a browser has while all is well, and what it gets for each when it next asks."""

    def __init__(self, person, pages, live, pictures):
        self.client, self.pages, self.tags = person.client, pages, {}
        self.streams = [Stream(person, path) for path in live]
        for path in pages:
            # Not stored, so the Back button has to ask.
            assert "no-store" in self.client.get(path)["Cache-Control"]
        for path in pictures:
            response = self.client.get(path)
            assert response["Cache-Control"] == "private, no-cache"
            self.tags[path] = response["ETag"]
        assert self.answers() == {200, 304}
        assert all(stream.read() for stream in self.streams)

    def answers(self):
        asked = [self.client.get(path) for path in self.pages]
        asked += [self.client.get(p, headers={"If-None-Match": t}) for p, t in self.tags.items()]
        return {response.status_code for response in asked}

    def check_lost(self):
        assert self.answers() in ({401}, {404})
        assert [stream.read() for stream in self.streams] == [None] * len(self.streams)


@pytest.mark.parametrize("loss", LOSSES)
def test_a_member_loses_pages_streams_history_taps_and_pictures(table, notified, loss):
    ann, driver = table.ann, DRIVERS[table.campaign.game]
    live = [*map(ann.url, ("party", "log", "people", "story")), ann.url("sheet", table.joe)]
    pages = [*live, ann.url("print"), ann.url("rules"), ann.url("export-character", table.joe)]
    held = Holdings(ann, pages, live, pictures(table))
    roll = ann.url("roll", driver.actor(Character.objects.get(pk=table.joe)))
    ann.taps(roll, key="sent-before", **driver.roll)
    cookie = ann.client.cookies["sessionid"].value
    notified.reset_mock()

    LOSSES[loss](table)

    notified.assert_any_call(table.campaign.pk)
    # Streams first, and the cookie put back each time, since a refusal would clear it.
    assert not any(stream.read() for stream in held.streams)
    entries = table.campaign.entries.count()
    for key in ("sent-before", "still-queued"):
        ann.client.cookies["sessionid"] = cookie
        assert ann.post(roll, key=key, **driver.roll).status_code in (401, 404)
    assert table.campaign.entries.count() == entries
    ann.client.cookies["sessionid"] = cookie
    held.check_lost()


@pytest.mark.parametrize(
    "loss",
    [
        lambda table: table.referee.taps("set-television", on="no"),
        lambda table: table.referee.taps("set-television", on="yes"),
        lambda table: table.referee.taps("set-referee", table.ann.member, on="no"),
        LOSSES["removal"],
        LOSSES["leaving"],
        LOSSES["owner's deletion"],
        LOSSES["campaign deleted"],
    ],
)
def test_a_television_link_ends_when_revoked_or_when_a_referee_who_knew_it_goes(table, loss):
    table.referee.taps("set-referee", table.ann.member, on="yes")
    table.ann.taps("set-television", on="yes")
    token, screen = TelevisionLink.objects.get().token, Person()
    page = [screen.url("television", token)]
    held = Holdings(screen, page, page, [screen.url("television-portrait", token, table.portrait)])
    loss(table)
    held.check_lost()


def test_a_demoted_referee_loses_the_referees_pages_and_the_links_they_issued(table):
    ann = table.ann
    table.referee.taps("set-referee", ann.member, on="yes")
    link, stream = (
        ann.taps("issue-rescue", table.bob.member).context["link"],
        Stream(ann, "referee"),
    )
    table.referee.taps("set-referee", ann.member, on="no")
    assert (ann.get("referee").status_code, stream.read()) == (403, None)
    table.referee.taps("set-referee", ann.member, on="yes")
    assert Person().get(link).status_code == 404


def test_a_lost_phone_cannot_lock_the_new_one_out(table):
    new_phone = Person(campaign=table.campaign)
    new_phone.taps(table.referee.taps("issue-rescue", table.ann.member).context["link"])
    table.ann.is_refused("account", username="thief", password=SECRET, status_code=401)
    assert "Joe" in new_phone.reads("party")


def test_an_owners_reset_shuts_the_way_back_in_by_mail(table):
    User.objects.filter(pk=table.ann.user.pk).update(email="thief@example.org")
    owners_reset(table)
    assert User.objects.get(username="ann").email == ""
