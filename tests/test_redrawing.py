"""A region with a version is not drawn again until that changes. No tap may leave one stale."""

import pytest
from django.db import transaction

from rsecampaign.campaigns.live import rendering
from rsecampaign.campaigns.live.render_cache import state_of
from rsecampaign.campaigns.live.rendering import StreamPosition, render_updates
from rsecampaign.campaigns.models import TelevisionLink
from sheets.rocketship import display
from tests.support.streams import Stream

from .support.walks import PARTS, Walk


def names(update):
    return {name if isinstance(name, str) else name[1] for name in update.regions}


def live_pages(walk):
    """The part's own live pages and those that show any play, as each audience may open them."""
    table = walk.table
    television = TelevisionLink.objects.get_or_create(campaign=table.campaign)[0]
    paths = {walk.path(name, route) for name, route in walk if route.method == "get"}
    paths |= {table.ann.url(name) for name in ("party", "referee", "log")}
    for name, *args in [
        ("fight",),
        ("my-post",),
        *(("character", one) for one in table.campaign.characters.all()),
    ]:
        paths.add(table.ann.get(name, *args)["HX-Redirect"])
    streams = [Stream(one, path) for one in (table.referee, table.ann, table.bob) for path in paths]
    streams.append(Stream(table.visitor, "television", television.token))
    return [stream.subscription for stream in streams if stream.subscription]


def stale_regions(walk):
    """Each route and partial where a post changed the markup and left the version as it was."""
    campaign_id, stale = walk.table.campaign.pk, set()
    before = render_updates(campaign_id, dict.fromkeys(live_pages(walk), StreamPosition(0)))
    # A region with no version is drawn every time. Claiming to have it saves drawing it here.
    positions = {
        page: StreamPosition(0, dict.fromkeys(had.regions.keys() - had.versions.keys()))
        for page, had in before.items()
    }
    for name, route in walk:
        if route.method != "post":
            continue
        with transaction.atomic():
            walk.request(min(route.allowed), name, route)
            after = render_updates(campaign_id, positions)
            transaction.set_rollback(True)
        stale |= {
            (name, region[1])
            for page, now in after.items()
            for region, version in now.versions.items()
            if now.number != before[page].number
            and before[page].versions.get(region) == version
            and before[page].regions[region] != now.regions[region]
            # These hold other regions, which are kept current one by one.
            and region[1] not in ("cards", "action")
        }
    return stale


@pytest.mark.parametrize("part", PARTS)
def test_whatever_is_left_undrawn_is_unchanged(table, part):
    assert stale_regions(Walk(table, PARTS[part])) == set()


def test_a_version_that_omits_a_field_is_caught(table, monkeypatch):
    def without_cash(row, but=()):
        return state_of(row, but={*but, "cash"})

    monkeypatch.setattr(display, "state_of", without_cash)
    assert ("rocketship:cash", "gear") in stale_regions(Walk(table, PARTS["heroes"]))


def test_a_page_just_opened_is_sent_only_what_a_tap_changes(table):
    screens = [("referee",), ("sheet", table.joe), ("sheet", table.sam)]
    subscriptions = [Stream(table.referee, *screen).subscription for screen in screens]
    opened = render_updates(
        table.campaign.pk, dict.fromkeys(subscriptions, StreamPosition(table.number))
    )
    table.ann.taps("spend", table.joe, kind="aggression")
    after = render_updates(
        table.campaign.pk, {w: StreamPosition(u.number, u.versions) for w, u in opened.items()}
    )
    changed = [
        names(after[subscription]) - {"feed", "prompts", "showing"}
        for subscription in subscriptions
    ]
    assert changed == [{"card"}, {"vitals"}, set()]


def test_a_tap_in_the_middle_of_a_pages_opening_is_not_missed(table, monkeypatch):
    subscription, renderer = (
        Stream(table.bob, "sheet", table.joe).subscription,
        rendering.CampaignRenderer,
    )

    def after_a_tap(campaign):
        table.ann.taps("spend", table.joe, kind="aggression")
        return renderer(campaign)

    with monkeypatch.context() as patched:
        patched.setattr(rendering, "CampaignRenderer", after_a_tap)
        opened = render_updates(table.campaign.pk, {subscription: StreamPosition(table.number)})[
            subscription
        ]
    after = render_updates(
        table.campaign.pk, {subscription: StreamPosition(opened.number, opened.versions)}
    )[subscription]
    assert "vitals" in names(after)
