"""What a button that a referee prepares in a scene can do. `rsecampaign.plans` stores them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeVar

from django import forms
from django.db.models import Model
from pydantic import Field

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.danger import Danger
from rsecampaign.rules.files import Record
from rsecampaign.rules.packs import Entry, Id, Shelf
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.models import Page, PageKind

from . import encounters
from .models import Character

E = TypeVar("E", bound=Entry)
MOST_GROUPS, MOST_IN_A_GROUP, MOST_ROWS = 4, 24, 12
PER = {
    0: "in all",
    1: "for each hero",
    2: "for every two heroes",
    3: "for every three heroes",
    4: "for every four heroes",
    5: "for every five heroes",
}

RowId = Annotated[int, Field(ge=0, le=10**15)]
"""The id of one of the campaign's rows, or 0 if a file came without that row."""
RowIds = Annotated[tuple[RowId, ...], Field(max_length=MOST_ROWS)]
Secrecy = Literal["table", "roller", "referees"]


class Caption(NamedTuple):
    label: str
    hint: str = ""


class Action(Record):
    """A kind of button. Its fields are plain data, and its form's fields have the same names."""

    title: ClassVar[str]
    icon: ClassVar[str]
    rows: ClassVar[Mapping[str, type[Model]]] = {}
    """The fields that hold a `RowId` or `RowIds`, with their models, for export to renumber."""
    repeats: ClassVar[bool] = False
    """Whether it is usual to press it more than once."""
    needs_party: ClassVar[bool] = False
    needs_recipient: ClassVar[bool] = False
    """Whether it is drawn once for each character, so that the press says who gets something."""
    before_name: ClassVar[str] = ":"
    """What joins its label to a recipient's name, for a screen reader."""
    starts: ClassVar[str] = ""
    """The name of the prompts' topic that it opens, of which there is only one at a time."""
    next_route: ClassVar[str] = ""
    """The route of a choice that follows from its result, to load beneath it in the tray."""

    kind: str

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        raise NotImplementedError

    def caption(self, campaign: Campaign) -> Caption:
        """Raises a `Refusal` if something that it names has gone. It must query only through
        `cached_per_render`, since a plan draws many."""
        raise NotImplementedError

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        """Calls the action that a view would. `party` is tonight's, or only the recipient."""
        raise NotImplementedError


class FightAction(Action):
    """A kind of button whose fight the simulator can judge."""

    def danger(self, campaign: Campaign) -> Danger | None:
        """It takes some tenths of a second, so it has a request of its own."""
        raise NotImplementedError


class Group(Record):
    """Some enemies of one kind."""

    id: Id
    number: Annotated[int, Field(ge=1, le=MOST_IN_A_GROUP)] = 1
    per: Annotated[int, Field(ge=0, le=max(PER))] = 0
    """There are `number` for every so many heroes, rounded down or, with 0, in all."""


Groups = Annotated[tuple[Group, ...], Field(max_length=MOST_GROUPS)]


@cached_per_render
def party_of(campaign: Campaign) -> list[Character]:
    return list(campaign.characters.at_the_table())


def for_party(groups: Sequence[Group], heroes: int, *, room: int, fewest: int = 1) -> Groups:
    """The groups in plain numbers, which may be 0. Those that scale give way to fit the `room`."""
    room -= sum(group.number for group in groups if not group.per)
    numbers = []
    for group in groups:
        number = group.number
        if group.per:
            number = max(0, min(number * (heroes // group.per), room))
            room -= number
        numbers.append(number)
    if numbers and not any(numbers):
        numbers[0] = fewest
    pairs = zip(groups, numbers, strict=True)
    return tuple(group.model_copy(update={"number": number, "per": 0}) for group, number in pairs)


def scaled(
    campaign: Campaign, groups: Sequence[Group], *, room: int, fewest: int = 1, shared: bool = False
) -> Groups:
    """The groups for the party of the moment. If the room is `shared`, the heroes take some."""
    heroes = len(party_of(campaign)) if any(group.per for group in groups) else 0
    return for_party(groups, heroes, room=room - heroes if shared else room, fewest=fewest)


def scaling_hint(campaign: Campaign, groups: Iterable[Group]) -> str:
    scales = any(group.per for group in groups)
    if not scales:
        return ""
    size = len(party_of(campaign))
    return f"Scaled to a party of {size}" if size else "Scales to the party"


def entry_named(shelf: Shelf[E], key: str) -> E:
    if key not in shelf:
        raise Refusal(f"The {shelf.noun} “{key}” is not in this campaign's rules.")
    return shelf.find_offered(key)


def groups_named(shelf: Shelf[E], groups: Iterable[Group]) -> list[tuple[int, E]]:
    """How many there are of each entry, leaving out any of which there are none."""
    numbers: Counter[str] = Counter()
    for group in groups:
        numbers[group.id] += group.number
    named = [(number, entry_named(shelf, key)) for key, number in numbers.items()]
    return [(number, entry) for number, entry in named if number]


def group_names(groups: Iterable[tuple[int, Entry]]) -> list[str]:
    return [f"{one.name} ×{number}" if number > 1 else one.name for number, one in groups]


@cached_per_render
def pages_of(campaign: Campaign) -> dict[int, Page]:
    pages = campaign.pages.filter(deleted_at=None).defer("text")
    return {page.pk: page for page in sorted(pages, key=lambda one: (one.sort_title, one.pk))}


def page_named(campaign: Campaign, page_id: int) -> Page:
    if page := pages_of(campaign).get(page_id):
        return page
    raise Refusal("Its page has been deleted.")


def cast_named(campaign: Campaign, ids: Iterable[int]) -> list[Page]:
    """People who are to fight, and so must be alive."""
    people = [page_named(campaign, page_id) for page_id in dict.fromkeys(ids)]
    for person in people:
        if person.kind != PageKind.PERSON or person.dead:
            raise Refusal(f"{person} is not among the living cast.")
    return people


def side_of(campaign: Campaign, groups: Iterable[Group], cast: Iterable[int]) -> encounters.Group:
    return encounters.Group([(one.number, one.id) for one in groups], cast_named(campaign, cast))
