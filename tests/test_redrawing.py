"""A region with a version is not drawn again until that changes. No tap may leave one stale."""

from dataclasses import replace

import pytest
from django.db import transaction

from rsecampaign.campaigns.live import drawing
from rsecampaign.campaigns.live.drawing import Seen, draw

from .support.walks import PARTS, Walk
from .watching import Stream


def names(update):
    return {name if isinstance(name, str) else name[1] for name in update.regions}


@pytest.mark.parametrize("part", PARTS)
def test_whatever_is_left_undrawn_is_unchanged(table, part):
    walk = Walk(table, PARTS[part])
    screens = [("referee",), ("sheet", table.joe)]
    afresh = {Stream(table.referee, *screen).watch: Seen(0) for screen in screens}
    before = draw(table.campaign.pk, afresh)
    # Its twin has been sent everything so far.
    twins = {watch: replace(watch) for watch in afresh}
    seen = {twins[watch]: Seen(had.number, had.versions) for watch, had in before.items()}
    for name, route in walk:
        if route.method != "post":
            continue
        with transaction.atomic():
            walk.request(min(route.allowed), name, route)
            after = draw(table.campaign.pk, afresh | seen)
            transaction.set_rollback(True)
        for watch, had in before.items():
            if watch in after and after[watch].number != had.number:
                shown = had.regions | after[twins[watch]].regions
                # The party's cards are kept current one by one.
                regions = [one for one in after[watch].regions if one[1] != "cards"]
                stale = [one for one in regions if shown[one] != after[watch].regions[one]]
                assert (name, stale) == (name, [])


def test_a_page_just_opened_is_sent_only_what_a_tap_changes(table):
    screens = [("referee",), ("sheet", table.joe), ("sheet", table.sam)]
    watches = [Stream(table.referee, *screen).watch for screen in screens]
    opened = draw(table.campaign.pk, dict.fromkeys(watches, Seen(table.number)))
    table.ann.taps("spend", table.joe, kind="aggression")
    after = draw(table.campaign.pk, {w: Seen(u.number, u.versions) for w, u in opened.items()})
    changed = [names(after[watch]) - {"feed", "summons"} for watch in watches]
    assert changed == [{"card"}, {"vitals"}, set()]


def test_a_tap_in_the_middle_of_a_pages_opening_is_not_missed(table, monkeypatch):
    watch, easel = Stream(table.bob, "sheet", table.joe).watch, drawing.Easel

    def after_a_tap(campaign):
        table.ann.taps("spend", table.joe, kind="aggression")
        return easel(campaign)

    with monkeypatch.context() as patched:
        patched.setattr(drawing, "Easel", after_a_tap)
        opened = draw(table.campaign.pk, {watch: Seen(table.number)})[watch]
    after = draw(table.campaign.pk, {watch: Seen(opened.number, opened.versions)})[watch]
    assert "vitals" in names(after)
