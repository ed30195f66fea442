"""A plan arranged for drawing, in a number of queries that does not grow with it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import OuterRef, Q, Subquery

from rsecampaign.campaigns.live.annotations import Annotation
from rsecampaign.campaigns.models import WORDS, Campaign, Entry, Kind
from rsecampaign.campaigns.prompts import still_open
from rsecampaign.campaigns.texts import version_of
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.chronicle.redrawing import STRETCH, stretch_began
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.links import Links
from rsecampaign.story.models import Recap
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, FightAction, party_of

from .buttons import action_of, kinds_of
from .models import Outline, Scene, SceneButton
from .slots import Slot, outline_of

MOVES = (Kind.ROLL, Kind.PLAY, Kind.PANEL, Kind.FIGHT)
# A jump or a repair shift is a player's roll, and yet moves the date.
_NOT_A_MOVE = Q(actor__is_referee=True) | ~Q(kind__in=MOVES) | Q(subjects__icontains='"clock"')
_STRETCH_BEGAN = OuterRef("last_number") - OuterRef("last_number") % STRETCH
_lately = Entry.objects.filter(_NOT_A_MOVE, campaign=OuterRef("pk"), number__gt=_STRETCH_BEGAN)
LAST_NOT_A_MOVE = Annotation[int | None](
    Subquery(_lately.exclude(kind__in=WORDS).order_by("-number").values("number")[:1])
)


def prep_version(campaign: Campaign) -> int:
    """A region version for what no player's move can change, such as plans and the story."""
    return LAST_NOT_A_MOVE.of(campaign) or stretch_began(campaign)


class ShownButton(NamedTuple):
    row: SceneButton
    action: Action
    caption: Caption
    fault: str
    """Why it cannot be pressed, if something that it names has gone."""

    @property
    def has_danger(self) -> bool:
        return isinstance(self.action, FightAction) and not (self.fault or self.row.pressed)

    @property
    def version(self) -> str:
        return version_of(self.action.model_dump_json())


class ShownScene(NamedTuple):
    row: Scene
    place: int
    buttons: list[ShownButton]
    state: str
    """One of "done", "now" and "later"."""


def shown_button(campaign: Campaign, row: SceneButton) -> ShownButton:
    action = action_of(campaign, row)
    try:
        return ShownButton(row, action, action.caption(campaign), "")
    except Refusal as refusal:
        return ShownButton(row, action, Caption(action.title), str(refusal))


@dataclass(frozen=True)
class PlanDisplay:
    campaign: Campaign
    slot: Slot

    @cached_property
    def scenes(self) -> list[ShownScene]:
        rows, buttons = list(self.slot.scenes()), defaultdict(list)
        for button in SceneButton.objects.filter(scene__in=rows, deleted=False).order_by("pk"):
            buttons[button.scene_id].append(shown_button(self.campaign, button))
        now = next((row for row in rows if not row.done), None)
        states = ("done" if row.done else "now" if row == now else "later" for row in rows)
        return [
            ShownScene(row, place, buttons[row.pk], state)
            for place, (row, state) in enumerate(zip(rows, states, strict=True), 1)
        ]

    @property
    def unplayed(self) -> int:
        return sum(not scene.row.done for scene in self.scenes)

    @cached_property
    def under_way(self) -> list[str]:
        return [topic.name for topic in still_open(self.campaign) if topic.is_fight]

    @cached_property
    def chronicle(self) -> Chronicle:
        return Chronicle(self.campaign, referee=True)

    @property
    def texts(self) -> list[str]:
        scenes = (text for one in self.scenes for text in (one.row.read_aloud, one.row.notes))
        return [self.notes, *scenes]

    @cached_property
    def links(self) -> Links:
        return self.chronicle.names_for(self.texts).links

    @cached_property
    def recap(self) -> Recap:
        """The session's title, and the referee's notes on the whole of it."""
        return self.campaign.recaps.filter(session_number=self.slot.session or 0).first() or Recap()

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.slot)

    @property
    def title(self) -> str:
        return self.recap.title or self.outline.title

    @property
    def notes(self) -> str:
        return "\n\n".join(filter(None, [self.outline.notes, self.recap.secret]))

    @cached_property
    def party(self) -> list[Character]:
        return party_of(self.campaign)

    @property
    def kinds(self) -> list[tuple[str, str, str]]:
        """Each kind of button's name, title and icon. A template would call the class itself."""
        return [(name, one.title, one.icon) for name, one in kinds_of(self.campaign.game).items()]
