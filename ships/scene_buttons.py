"""How prepared buttons name a campaign's ships and bring them on, in any game."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal

from django import forms

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.packs import Entry
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold
from rsecampaign.web.forms import LineField
from sheets.button_fields import ticks_field
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, RowId

from .actions import bring_on, find_ship, set_deleted
from .models import Ship


@cached_per_render
def names_by_id(campaign: Campaign) -> dict[int, str]:
    return dict(campaign.ships.on_or_waiting().order_by("pk").values_list("pk", "name"))


def ships_field(campaign: Campaign, label: str) -> forms.Field:
    field = ticks_field(label, names_by_id(campaign))
    field.help_text = "Any ship with one of the party aboard is in it already."
    return field


def name_field() -> forms.Field:
    return LineField(label="Her name", help_text="If a ship has this name by then, they board her.")


def ship_called(tap: Tap, name: str) -> Ship | None:
    """The ship that has this name or, since crews rename their ships, that once had it.

    If she is an adventure's and still hidden, she is put in play. The caller logs.
    """
    ships = list(tap.campaign.ships.on_or_waiting().order_by("hidden", "pk"))
    named = (ship for ship in ships if fold(ship.name) == fold(name))
    renamed = (ship for ship in ships if fold(name) in map(fold, ship.former_names))
    if (ship := next(chain(named, renamed), None)) and ship.hidden:
        [ship] = bring_on(tap, [ship.pk])
    return ship


def entry_field(label: str, entries: Iterable[Entry], blank: str = "") -> forms.Field:
    names = ({"": blank} if blank else {}) | {entry.id: entry.name for entry in entries}
    return forms.ChoiceField(label=label, choices=names, required=not blank)


def ship_names(campaign: Campaign, ids: Iterable[int]) -> list[str]:
    try:
        return [names_by_id(campaign)[ship_id] for ship_id in ids]
    except KeyError:
        raise Refusal("One of its ships has been deleted.") from None


class BringOnShip(Action):
    title, icon, rows = "Bring on a ship", "onward", {"ship": Ship}

    kind: Literal["bring-on"] = "bring-on"
    ship: RowId

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        hint = "An adventure's ships wait in the wings until they are brought on."
        return {"ship": forms.ChoiceField(choices=names_by_id(campaign), help_text=hint)}

    def caption(self, campaign: Campaign) -> Caption:
        return Caption(f"Bring on {ship_names(campaign, [self.ship])[0]}")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        set_deleted(tap, ship=find_ship(tap.member, self.ship), deleted=False)
