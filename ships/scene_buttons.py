"""How prepared buttons name a campaign's ships, in any game."""

from collections.abc import Iterable

from django import forms

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.refusal import Refusal
from sheets.scene_buttons import ticks_field


@cached_per_render
def _names(campaign: Campaign) -> dict[int, str]:
    return dict(campaign.ships.filter(deleted_at=None).order_by("pk").values_list("pk", "name"))


def ships_field(campaign: Campaign, label: str) -> forms.Field:
    field = ticks_field(label, _names(campaign))
    field.help_text = "Any ship with one of the party aboard is in it already."
    return field


def ship_names(campaign: Campaign, ids: Iterable[int]) -> list[str]:
    try:
        return [_names(campaign)[ship_id] for ship_id in ids]
    except KeyError:
        raise Refusal("One of its ships has been deleted.") from None
