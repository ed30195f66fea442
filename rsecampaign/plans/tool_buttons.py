"""Prepared buttons for loot, pay, wounds, clocks and random tables, in any game."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Literal

from django import forms
from pydantic import Field

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.improvising import counters, tables
from rsecampaign.improvising import party as everyone
from rsecampaign.improvising.models import FEWEST_SEGMENTS, MOST_SEGMENTS, RandomTable
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.files import Name
from rsecampaign.rules.numbers import CENT, MOST_MONEY
from rsecampaign.rules.packs import Id
from rsecampaign.rules.random_tables import Table
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, signed
from rsecampaign.web.forms import LineField, MoneyField, NumberField
from sheets.button_fields import segments_field
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, RowId

MOST_AT_ONCE = 99


class Suggesting(forms.TextInput):
    """A line of text, with some likely values to choose from."""

    def __init__(self, suggestions: Sequence[str]) -> None:
        super().__init__({"list": "suggestions", "autocomplete": "off"})
        self.suggestions = suggestions


class GiveLoot(Action):
    title, icon, needs_recipient = "Give loot", "chest", True
    before_name = " to"

    kind: Literal["loot"] = "loot"
    name: Name
    """A name from the rules brings that item's rules."""
    quantity: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)] = 1

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        goods = everyone.actions_of(campaign).goods(campaign)
        return {
            "name": LineField(label="Item", widget=Suggesting(goods)),
            "quantity": NumberField(1, MOST_AT_ONCE, label="How many", initial=1),
        }

    def caption(self, campaign: Campaign) -> Caption:
        return Caption(f"Give {self.name}{f' ×{self.quantity}' if self.quantity > 1 else ''}")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        everyone.give(tap, characters=party, name=self.name, quantity=self.quantity)


class Pay(Action):
    title, icon, needs_party = "Pay the party", "coins", True

    kind: Literal["pay"] = "pay"
    amount: Annotated[Decimal, Field(ge=CENT, le=MOST_MONEY, decimal_places=2)]
    shared: bool = False
    """Whether the amount is split among the party. If not, each gets it."""
    reason: Annotated[str, Field(max_length=NAME_LIMIT)] = ""

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {
            "amount": MoneyField(label=everyone.actions_of(campaign).money),
            "shared": forms.BooleanField(label="Split it among them", required=False),
            "reason": LineField(label="What for", required=False),
        }

    def caption(self, campaign: Campaign) -> Caption:
        actions = everyone.actions_of(campaign)
        if self.amount % actions.coin:
            raise Refusal(f"{actions.money} is counted in whole numbers.")
        amount = f"{self.amount:,.2f}".removesuffix(".00")
        how = "among them" if self.shared else "each"
        return Caption(f"Pay {amount} {actions.money.lower()} {how}", self.reason)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        everyone.pay(
            tap, characters=party, amount=self.amount, reason=self.reason, shared=self.shared
        )


class Hurt(Action):
    title, icon, repeats, needs_recipient = "Hurt someone", "figure", True, True

    kind: Literal["hurt"] = "hurt"
    points: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)]
    harm: Id
    """One of the game's kinds of harm, such as "damage" or "club"."""

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        harms = everyone.actions_of(campaign).harms
        return {
            "points": NumberField(1, MOST_AT_ONCE, label="How much", initial=1),
            "harm": segments_field("Kind", harms, next(iter(harms))),
        }

    def caption(self, campaign: Campaign) -> Caption:
        if not (harm := everyone.actions_of(campaign).harms.get(self.harm)):
            raise Refusal(f"This game has no harm called “{self.harm}”.")
        return Caption(f"Hurt by {self.points}", harm)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        everyone.hurt(tap, characters=party, points=self.points, harm=self.harm)


class Heal(Action):
    title, icon, needs_party = "Heal the party", "figure", True

    kind: Literal["heal"] = "heal"
    points: Annotated[int, Field(ge=1, le=MOST_AT_ONCE)]

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {"points": NumberField(1, MOST_AT_ONCE, label="How much each", initial=1)}

    def caption(self, campaign: Campaign) -> Caption:
        return Caption(f"Heal everyone by {self.points}")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        try:
            everyone.heal(tap, characters=party, points=self.points)
        except everyone.NobodyAffected:
            # A scene is written without knowing how its fight will go, so this is no mistake.
            tap.log(Kind.PLAY, "Nobody needs healing")


class AdvanceClock(Action):
    title, icon, repeats = "Advance a clock", "watch", True

    kind: Literal["clock"] = "clock"
    name: Name
    """If no clock has this name, the button starts one."""
    by: Annotated[int, Field(ge=-MOST_AT_ONCE, le=MOST_AT_ONCE)] = 1
    segments: Annotated[int, Field(ge=FEWEST_SEGMENTS, le=MOST_SEGMENTS)] | None = None
    """With none, a new one is a counter."""
    hidden: bool = False

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        names = [one.name for one in counters.counters_of(campaign, referee=True)]
        return {
            "name": LineField(
                label="Clock",
                widget=Suggesting(names),
                help_text="If no clock has this name by then, the button starts one.",
            ),
            "by": NumberField(-MOST_AT_ONCE, MOST_AT_ONCE, label="Advance it by", initial=1),
            "segments": NumberField(
                FEWEST_SEGMENTS,
                MOST_SEGMENTS,
                label="A new one's segments",
                initial=6,
                required=False,
                help_text="Leave it blank for a plain counter.",
            ),
            "hidden": forms.BooleanField(label="A new one is secret", required=False),
        }

    def caption(self, campaign: Campaign) -> Caption:
        if counter := counters.named(campaign, self.name):
            return Caption(f"{counter.name} {signed(self.by)}", f"Now at {counter.reading}")
        reading = f"{max(self.by, 0)} of {self.segments}" if self.segments else self.by
        return Caption(f"Start {self.name}", f"At {reading}{', in secret' if self.hidden else ''}")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        if not self.by and counters.named(tap.campaign, self.name):
            raise Refusal(f"{self.name} has started already.")
        counters.start_or_advance(
            tap, name=self.name, segments=self.segments, hidden=self.hidden, by=self.by
        )


@cached_per_render
def tables_by_key(campaign: Campaign) -> dict[str, Table]:
    return {table.key: table for table in tables.tables_of(campaign)}


class RollOnTable(Action):
    title, icon, rows, repeats = "Roll on a table", "script", {"table": RandomTable}, True
    next_route = "table-result"

    kind: Literal["table"] = "table"
    table: RowId | Id
    """The number of a referee's own table, or the key of one of the game's."""
    seen: Literal["table", "referees"] = "referees"

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        audiences = {"referees": "Referees", "table": "The table"}
        return {
            "table": forms.TypedChoiceField(
                choices={key: table.name for key, table in tables_by_key(campaign).items()},
                coerce=lambda key: int(key) if key.isdecimal() else key,
            ),
            "seen": segments_field("Seen by", audiences, "referees"),
        }

    def _table(self, campaign: Campaign) -> Table:
        if table := tables_by_key(campaign).get(str(self.table)):
            return table
        raise Refusal("Its table has been removed.")

    def caption(self, campaign: Campaign) -> Caption:
        hint = "For all to see" if self.seen == "table" else "In secret"
        return Caption(f"Roll on {self._table(campaign).name}", hint)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        tap.seen_by = SeenBy(self.seen)
        tables.roll(tap, table=self._table(tap.campaign), roller=system_dice)
