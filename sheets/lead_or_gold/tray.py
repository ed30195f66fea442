"""What every roll tray has: the Key, the complexity, the odds, and real dice."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django import forms

from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.lead_or_gold.hands import MEDIA, Throw
from rsecampaign.rules.lead_or_gold.rolls import (
    COMPLEXITIES,
    HIGHLY_COMPLEX,
    SIMPLE,
    Attempt,
    chance,
)
from rsecampaign.rules.refusal import Refusal, objections
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import LineField, NumberField, choices

from .actions.turns import check_settled
from .deed import Plan
from .models import Fighter
from .roster import Roster

MOST_MODIFIER = 10


class ThrowForm(forms.Form):
    medium = forms.ChoiceField(choices=choices(*MEDIA), required=False)
    ours = NumberField(0, 999, required=False, label="Your successes")
    theirs = NumberField(0, 999, required=False, label="Their successes")


class AttemptForm(ThrowForm):
    complexity = NumberField(SIMPLE, HIGHLY_COMPLEX, required=False)
    # A tap's own field is called "key".
    keyed = LineField(label="Key", required=False)
    their_key = forms.BooleanField(required=False)
    modifier = NumberField(-MOST_MODIFIER, MOST_MODIFIER, required=False)
    agile = forms.BooleanField(required=False)
    follow_up = forms.BooleanField(required=False)
    named = NumberField(1, 99, required=False)
    opened = forms.BooleanField(required=False)


def throw_of(form: Mapping[str, Any]) -> Throw:
    return Throw(system_dice, form["medium"] or MEDIA[0], form["ours"], form["theirs"])


def attempt_of(form: Mapping[str, Any]) -> Attempt:
    return Attempt(
        complexity=form["complexity"] or SIMPLE,
        key=form["keyed"],
        their_key=form["their_key"],
        modifier=form["modifier"] or 0,
        agile=form["agile"],
        follow_up=form["follow_up"],
    )


def preview(
    form: Mapping[str, Any],
    roster: Roster,
    actor: Fighter | None,
    plan_of: Callable[[Attempt], Plan],
    *,
    called: bool = False,
) -> dict[str, Any]:
    """A roll tray's context. A refused plan becomes `fault`, so that it can be corrected there."""
    attempt, carry = attempt_of(form), actor.standing.carry if actor else None
    ready = actor.values.ready if actor else []
    if carry and not form["opened"]:
        complexity = form["complexity"] or carry.least
        following = replace(attempt, complexity=complexity, follow_up=complexity >= carry.least)
        # A follow-up is harder, so it is the default only where the carried dice would count.
        with suppress(Refusal, NotFound):
            if plan_of(following).ours.dice <= plan_of(attempt).ours.dice:
                following = attempt
        attempt = following
    # The Key may have been crossed off, or the carried dice lost, since these were chosen.
    attempt = replace(
        attempt,
        key=attempt.key if attempt.key in ready else "",
        follow_up=attempt.follow_up and bool(carry),
    )
    context = {
        "actor": actor,
        "attempt": attempt,
        "carry": carry,
        "keys": ready,
        "complexities": COMPLEXITIES,
        "modifiers": range(-MOST_MODIFIER, MOST_MODIFIER + 1),
        "media": MEDIA,
        "medium": form["medium"] or (actor.medium if actor else MEDIA[0]),
    }
    try:
        plan = plan_of(attempt)
    except (Refusal, NotFound) as fault:
        return context | {"fault": str(fault)}
    rank = actor.values.rank if actor and plan.must_rally else 0
    rallies = [(named, chance(rank, named, SIMPLE)) for named in range(1, rank + 1)]
    faults = objections(lambda _: check_settled(roster, actor)) if actor else []
    faults += [] if called else objections(lambda forbid: plan.deed.check(forbid, roster, plan))
    return context | {"plan": plan, "rallies": rallies, "faults": faults}
