"""The demo's clocks, tables, conditions and plain dice, in either game."""

import random
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from rsecampaign.campaigns.models import Member, SeenBy
from rsecampaign.campaigns.taps import tapping
from rsecampaign.improvising import conditions, counters, dice, party, tables
from rsecampaign.rules import plain_dice
from rsecampaign.rules.conditions import Condition, Until
from rsecampaign.rules.dice import seeded_dice
from sheets.games import game_of


class Touches(NamedTuple):
    clock: str
    secret_clock: str
    counter: str
    table: str
    rows: Sequence[str]
    condition: str
    scope: str
    paid_for: str


ROCKETSHIP = Touches(
    clock="The air runs out",
    secret_clock="Zhang smells a rat",
    counter="Days of rations",
    table="What is in the crate",
    rows=[
        "Tinned peaches: {3d6} dozen, bound for a Martian who collects the labels",
        "Dynamite: marked Tinned Peaches",
        "A player piano roll: the holes are a star chart",
        "Space suit: occupied, and snoring",
    ],
    condition="Ears ringing",
    scope="stat.perception",
    paid_for="salvage",
)
LEAD_OR_GOLD = Touches(
    clock="The frigate closes",
    secret_clock="The box wakes",
    counter="Casks of water",
    table="What the tide brings",
    rows=[
        "A sea chest: locked from the inside",
        "Large club: an oar with {2d6} notches in it",
        "A bottle: the message is in your own hand",
        "A figurehead: she asks to be put back",
    ],
    condition="Three sheets to the wind",
    scope="acting",
    paid_for="the admiral's advance",
)


def improvise(referee: Member, touches: Touches) -> None:
    campaign, roller = referee.campaign, seeded_dice(random.Random(7))
    characters = list(campaign.characters.in_play())
    for name, segments, value in (
        (touches.clock, 6, 2),
        (touches.secret_clock, 4, 3),
        (touches.counter, None, 12),
    ):
        with tapping(referee) as tap:
            hidden = name == touches.secret_clock
            counters.start(tap, name=name, segments=segments, hidden=hidden, value=value)
    with tapping(referee) as tap:
        own = tables.write(tap, name=touches.table, yields="item", rows=touches.rows)
    with tapping(referee) as tap:
        tap.seen_by = SeenBy.REFEREES
        tables.roll(tap, table=own.table, roller=roller)
    with tapping(referee) as tap:
        amount = Decimal(300)
        party.pay(tap, characters=characters, amount=amount, reason=touches.paid_for, shared=True)
    with tapping(referee) as tap:
        effects = game_of(campaign).condition_effects
        assert effects
        effect, does = effects.build(campaign, "add-dice", -1, touches.scope)
        condition = Condition(name=touches.condition, effect=effect, does=does, until=Until.SESSION)
        bearers = conditions.find_bearers(tap.campaign, [f"character.{characters[-1].pk}"])
        conditions.impose(tap, bearers=bearers, condition=condition)
    with tapping(characters[0].player) as tap:
        dice.roll(tap, formula=plain_dice.parse("d20"), reason="who takes the watch", roller=roller)
