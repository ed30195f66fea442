"""Every request in tests/routes that rolls dice, made again in secret."""

import re
from itertools import product

import pytest
from django.db import transaction
from django.utils import timezone
from django.utils.html import escape

from rsecampaign.campaigns.models import Entry, TelevisionLink
from rsecampaign.discord.models import Topic, Webhook
from rsecampaign.discord.outbox import next_batch
from tests.support.api import Program
from tests.support.streams import Stream, read_together

from .support.walks import PARTS, Walk

# Dice that the app rolls in the course of something else, which has no Roll button.
ALWAYS_OPEN = {
    "start-session",
    "end-session",
    "vessels:add_bogie",
    "vessels:direct_bogie",
    "vessels:start_dogfight",
}
# So that the search for rolls cannot come up empty unnoticed.
KNOWN_ROLLS = {
    "api": {"api:rolls"},
    "api_renegades": {"api:rolls"},
    "heroes": {"rocketship:roll"},
    "improvising": {"roll-dice", "roll-table"},
    "reactions": {"rocketship:shtick"},
    "dogfights": {"vessels:fire"},
    "voyages": {"vessels:chore"},
    "renegades": {"gold:roll"},
    "sea_fights": {"crafts:roll"},
}
CANARY = "Xyzzy"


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
def test_every_roll_button_offers_secrecy_and_keeps_it(table, part):
    walk = Walk(table, PARTS[part])
    rolls = list(rolls_of(walk))
    assert {name for _, name, _ in rolls} >= KNOWN_ROLLS.get(part, set())
    if hasattr(walk.part, "IN_THE_OPEN"):
        check_refused(walk, rolls)
    elif rolls:
        if not walk.programs:
            check_offered(walk, [roll for roll in rolls if roll[1] not in ALWAYS_OPEN])
        check_kept(walk, rolls)


def check_refused(walk, rolls):
    assert rolls
    for seen, (who, name, route) in product(("roller", "referees"), rolls):
        answer, changed = walk.attempt(who, name, route._replace(data=route.data | {"seen": seen}))
        assert (answer.status_code, changed) == (409, False), name
        assert walk.part.IN_THE_OPEN in answer.text


def check_offered(walk, rolls):
    gets = [(name, route) for name, route in walk if route.method == "get"]
    html = "".join(walk.request("referee", *get).text for get in gets)
    for _, name, route in rolls:
        action = f'action="{walk.path(name, route)}"'
        forms = [form for form in re.findall("<form.*?</form>", html, re.DOTALL) if action in form]
        assert any('name="seen"' in form for form in forms), f"No GET here offers {name} in secret"


def sent_out(walk, program, entry):
    """What the API tells this person of an entry, and what Discord would be sent."""
    reads = {("api:read_log", ()), ("api:list_prompts", ())}
    reads |= {(name, route.args) for name, route in walk if name.startswith("api:read")}
    webhook = Webhook(campaign_id=entry.campaign_id, cursor=entry.number - 1, topics=Topic.values)
    answers = [program.get(name, *args) for name, args in reads]
    assert {answer.status_code for answer in answers} - {403, 404} == {200}
    return [*(answer.text for answer in answers), next_batch(webhook, timezone.now()).message]


def check_kept(walk, rolls):
    table = walk.table
    television = TelevisionLink.objects.get_or_create(campaign=table.campaign)[0]
    pages = {name: (name, (), {}) for name in ("party", "log", "sessions")}
    pages["television"] = ("television", (television.token,), {})
    for name, route in walk:
        if route.method == "get" and "bob" in route.allowed and not name.startswith("api:"):
            pages.setdefault(name, (name, route.args, route.data))
    control = Stream(table.referee, "party")
    # A blind roll is kept from the roller too, who is shown more than any other player.
    for seen, person in (("roller", table.bob), ("referees", table.ann)):
        opened = [Stream(person, name, *args, **data) for name, args, data in pages.values()]
        program = Program(person)
        streams, kinds = [stream for stream in opened if stream.subscription], set()
        for who, name, route in rolls:
            with transaction.atomic():
                answer = walk.request(who, name, route._replace(data=route.data | {"seen": seen}))
                entry = table.last
                assert entry.seen_by == seen, name
                signs = (escape(entry.rolls[0]["outcome"]), 'class="verdict"')
                told = any(sign in answer.text for sign in signs)
                assert told == (getattr(table, who) != person), name
                mark(entry)
                referees, *drawn = read_together(control, *streams)
                if entry.kind not in kinds:
                    drawn += [person.get(n, *args, **data).text for n, args, data in pages.values()]
                    drawn += sent_out(walk, program, entry)
                assert CANARY in referees, name
                assert not any(CANARY in (html or "") for html in drawn), (name, seen)
                kinds.add(entry.kind)
                transaction.set_rollback(True)
