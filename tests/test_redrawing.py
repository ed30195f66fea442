"""A region with a version is not drawn again until that changes. No tap may leave one stale."""

from dataclasses import replace

import pytest
from django.db import transaction

from rsecampaign.campaigns.live import rendering
from rsecampaign.campaigns.live.rendering import StreamPosition, render_updates
from tests.support.streams import Stream

from .support.walks import PARTS, Walk


def names(update):
    return {name if isinstance(name, str) else name[1] for name in update.regions}


@pytest.mark.parametrize("part", PARTS)
def test_whatever_is_left_undrawn_is_unchanged(table, part):
    walk = Walk(table, PARTS[part])
    screens = [("referee",), ("sheet", table.joe)]
    afresh = {Stream(table.referee, *screen).subscription: StreamPosition(0) for screen in screens}
    before = render_updates(table.campaign.pk, afresh)
    # Its twin has been sent everything so far.
    twins = {subscription: replace(subscription) for subscription in afresh}
    seen = {
        twins[subscription]: StreamPosition(had.number, had.versions)
        for subscription, had in before.items()
    }
    for name, route in walk:
        if route.method != "post":
            continue
        with transaction.atomic():
            walk.request(min(route.allowed), name, route)
            after = render_updates(table.campaign.pk, afresh | seen)
            transaction.set_rollback(True)
        for subscription, had in before.items():
            if subscription in after and after[subscription].number != had.number:
                shown = had.regions | after[twins[subscription]].regions
                # The party's cards are kept current one by one.
                regions = [one for one in after[subscription].regions if one[1] != "cards"]
                stale = [one for one in regions if shown[one] != after[subscription].regions[one]]
                assert (name, stale) == (name, [])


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
    changed = [names(after[subscription]) - {"feed", "summons"} for subscription in subscriptions]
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
