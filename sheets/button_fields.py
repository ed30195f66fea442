"""The form fields with which a referee sets up a prepared button."""

from collections.abc import Iterable, Mapping
from itertools import chain, repeat
from typing import Any

from django import forms

from rsecampaign.campaigns.models import Campaign, SeenBy
from rsecampaign.rules.packs import Entry
from rsecampaign.story.models import PageKind
from rsecampaign.web.forms import NumberField

from .scene_buttons import MOST_GROUPS, MOST_IN_A_GROUP, PER, pages_of

SEEN_BY_LABELS = {
    SeenBy.TABLE.value: "The table",
    SeenBy.ROLLER.value: "Referee and roller",
    SeenBy.REFEREES.value: "Referee (blind)",
}


def ticks_field(label: str, options: Mapping[int, str]) -> forms.Field:
    return forms.TypedMultipleChoiceField(
        label=label,
        choices=options,
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


def living_cast(campaign: Campaign) -> dict[int, str]:
    people = (one for one in pages_of(campaign).values() if one.kind == PageKind.PERSON)
    return {one.pk: one.title for one in people if not one.dead}


def cast_field(campaign: Campaign, label: str) -> forms.Field:
    return ticks_field(label, living_cast(campaign))


def segments_field(label: str, options: Mapping[Any, str], initial: object) -> forms.Field:
    return forms.ChoiceField(
        label=label,
        choices=options,
        initial=initial,
        required="" not in options,
        widget=forms.RadioSelect,
    )


def secrecy_field() -> forms.Field:
    return segments_field("Seen by", SEEN_BY_LABELS, SeenBy.TABLE.value)


class GroupRows(forms.TextInput):
    """A number, an entry and how it scales, several times over. plans/button_tray.html draws it."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[tuple[str, str, str]]:
        per = chain(data.getlist(f"{name}_per"), repeat("0"))
        return list(zip(data.getlist(name), data.getlist(f"{name}_number"), per, strict=False))

    def format_value(self, value: Any) -> Any:
        return [*(value or ()), *[{"id": "", "number": 1, "per": 0}] * MOST_GROUPS][:MOST_GROUPS]


class GroupsField(forms.Field):
    widget, scales = GroupRows, PER

    def __init__(self, label: str, entries: Iterable[Entry]) -> None:
        super().__init__(label=label, required=False)
        self.names = {entry.id: entry.name for entry in entries}

    def to_python(self, value: Any) -> list[dict[str, Any]]:
        which, how_many = forms.ChoiceField(choices=self.names), NumberField(1, MOST_IN_A_GROUP)
        scale = forms.TypedChoiceField(choices=PER, coerce=int)
        return [
            {"id": which.clean(key), "number": how_many.clean(number), "per": scale.clean(per)}
            for key, number, per in value
            if key
        ]
