"""Every request in tests/routes that rolls dice, made again in secret."""

from itertools import product

import pytest
from django.db import transaction

from rsecampaign.campaigns.models import Entry, TelevisionLink

from .test_routes import PARTS, Walk
from .watching import Stream, read_together

CANARY = "Xyzzy"
EVERYWHERE = [("party", (), {}), ("log", (), {}), ("sessions", (), {})]


def rolls_of(walk):
    """The requests that log dice, each with who makes it."""
    for name, route in walk:
        if route.method == "post" and "call" not in route.data:
            who = "ann" if "ann" in route.allowed else min(route.allowed)
            with transaction.atomic():
                number, _ = walk.table.number, walk.request(who, name, route)
                rolled = walk.table.campaign.entries.filter(number__gt=number).exclude(rolls=[])
                found = rolled.exclude(kind="reveal").exists()
                transaction.set_rollback(True)
            if found:
                yield who, name, route


def mark(entry):
    """Words that a page can have only by reading this entry."""
    rolls = [roll | {"outcome": CANARY, "caption": CANARY} for roll in entry.rolls]
    Entry.objects.filter(pk=entry.pk).update(text=CANARY, rolls=rolls)


@pytest.mark.parametrize("part", PARTS)
def test_no_roll_button_leaks(table, part):
    walk = Walk(table, PARTS[part])
    if not (rolls := list(rolls_of(walk))):
        return
    if hasattr(walk.part, "IN_THE_OPEN"):
        for seen, (who, name, route) in product(("roller", "referees"), rolls):
            secret = route._replace(data=route.data | {"seen": seen})
            answer, changed = walk.attempt(who, name, secret)
            assert (answer.status_code, changed) == (409, False), name
            assert walk.part.IN_THE_OPEN in answer.text
        return
    gets = [(name, r.args, r.data) for name, r in walk if r.method == "get" and "bob" in r.allowed]
    pages = [page for page in EVERYWHERE + gets if "live" not in page[2]]
    television = TelevisionLink.objects.get_or_create(campaign=table.campaign)[0]
    pages.append(("television", (television.token,), {}))
    control = Stream(table.referee, "party")
    for seen, people in (("roller", [table.bob]), ("referees", [table.bob, table.ann])):
        opened = [Stream(one, name, *args, **data) for one in people for name, args, data in pages]
        streams = [stream for stream in opened if stream.watch]
        for who, name, route in rolls:
            with transaction.atomic():
                answer = walk.request(who, name, route._replace(data=route.data | {"seen": seen}))
                assert answer.status_code == 200, (name, answer.text)
                if getattr(table, who) in people:
                    assert table.last.rolls[0]["outcome"] not in answer.text, name
                mark(table.last)
                referees, *drawn = read_together(control, *streams)
                drawn += [people[-1].get(page, *args, **data).text for page, args, data in pages]
                assert CANARY in referees, name
                assert not any(CANARY in (html or "") for html in drawn), (name, seen)
                transaction.set_rollback(True)
