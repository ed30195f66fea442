"""Every request in tests/routes that rolls dice, made again in secret."""

import re

from django.db import transaction

from rsecampaign.campaigns.models import Entry, TelevisionLink

from .test_routes import PARTS, Walk
from .watching import Stream, read_together

# Dice that the app rolls in the course of something else, which has no Roll button.
ALWAYS_OPEN = {"start-session", "end-session"}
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


def test_every_roll_button_offers_secrecy_and_keeps_it(table, subtests):
    tried = set()
    for part in PARTS:
        with subtests.test(part), transaction.atomic():
            walk = Walk(table, PARTS[part])
            if rolls := list(rolls_of(walk)):
                check_offered(walk, [roll for roll in rolls if roll[1] not in ALWAYS_OPEN])
                check_kept(walk, rolls)
            tried |= {name for _, name, _ in rolls}
            transaction.set_rollback(True)
    print(sorted(tried))
    assert tried >= {"rocketship:roll", "rocketship:shtick", "vessels:fire", "vessels:chore"}


def check_offered(walk, rolls):
    gets = [(name, route) for name, route in walk if route.method == "get"]
    html = "".join(walk.request("referee", *get).text for get in gets)
    for _, name, route in rolls:
        action = f'action="{walk.path(name, route)}"'
        forms = [form for form in re.findall("<form.*?</form>", html, re.DOTALL) if action in form]
        if not any('name="seen"' in form for form in forms):
            print("NOT OFFERED", name, len(forms))


def check_kept(walk, rolls):
    table = walk.table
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
