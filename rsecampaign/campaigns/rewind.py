"""Rewinding: putting all play back as it was before a log entry, whomever it concerned."""

from dataclasses import dataclass
from functools import cached_property

from django.apps import apps

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import count
from rsecampaign.web.errors import NotFound

from .models import Campaign, Entry, Kind, Member, SeenBy, UndoBy
from .restoring import State, state_before
from .secrecy import NO_ENTRY
from .taps import Tap
from .undo import ENTRY, take_back
from .undoable import Undoable

LONGEST_REWIND = 1000
IMPORTS = " imports the campaign"
"""How the entry for an import ends. Nothing else in a log marks one."""


@dataclass(frozen=True)
class Rewind:
    entries: list[Entry]
    """The entry to go back to, and all after it."""

    @cached_property
    def play(self) -> list[Entry]:
        """The entries that recorded a change, with those already undone and the undos too."""
        return [entry for entry in self.entries if entry.earlier and not _is_lasting(entry)]

    @property
    def taken_back(self) -> list[Entry]:
        """The entries to strike out. A roll that changed nothing is one."""
        rolled = (e for e in self.entries if e.undo_by != UndoBy.NOBODY and not _is_lasting(e))
        struck = {*self.play, *rolled}
        return [entry for entry in self.entries if entry in struck and not entry.undone_at]

    @property
    def left(self) -> list[Entry]:
        struck = set(self.taken_back)
        return [entry for entry in self.entries if not (entry in struck or entry.undone_at)]

    @property
    def state(self) -> State:
        # A new character who has been undone since stays undone.
        lasting = state_before([e for e in self.entries if e.undone_at and _is_lasting(e)])
        own = {(ENTRY, entry.pk) for entry in self.entries}
        return {
            key: fields
            for key, fields in state_before(self.play).items()
            if key not in own and key not in lasting
        }


def _is_lasting(entry: Entry) -> bool:
    """Whether the entry made or rewrote something that a rewind leaves, such as a character."""
    changed = (apps.get_model(one["model"]) for one in entry.earlier)
    if any(issubclass(model, Undoable) and model.outside_play for model in changed):
        return True
    written = (one for one in entry.earlier if one["fields"] is None or entry.kind == Kind.TEXT)
    made = (apps.get_model(one["model"]) for one in written)
    lasts = any(issubclass(model, Undoable) and model.outlasts_rewind for model in made)
    return lasts and entry.kind != Kind.UNDO


def plan(referee: Member, number: int) -> Rewind:
    """The rewind to just before entry `number`, or a refusal that says what stands in the way."""
    campaign = referee.campaign
    if campaign.last_number - number >= LONGEST_REWIND:
        raise Refusal(
            f"A rewind takes back {LONGEST_REWIND:,} entries at most. Choose a later one."
        )
    entries = list(campaign.entries.filter(number__gte=number).order_by("number"))
    if not entries or entries[0].number != number or not entries[0].readable_by(referee):
        raise NotFound(NO_ENTRY)
    for entry in reversed(entries):
        _check_passable(campaign, entry, entries[0])
    return Rewind(entries)


def _check_passable(campaign: Campaign, entry: Entry, first: Entry) -> None:
    if entry.kind == Kind.PEOPLE and entry.text.endswith(IMPORTS):
        raise Refusal("A rewind stops at the import: a campaign file holds no earlier states.")
    # An adoption that changes the rules takes `undo_by` from every entry, and leaves the subjects.
    if entry.undo_by == UndoBy.NOBODY and entry.subjects:
        raise Refusal(
            "A rewind stops where the table adopted changed rules, which ended undo: "
            "earlier states may not fit them. Choose a later entry."
        )
    if entry.kind == Kind.UNDO and not entry.earlier:
        times = (first.created_at, entry.created_at)
        if campaign.entries.filter(number__lt=first.number, undone_at__range=times).exists():
            raise Refusal(
                "An undo made before the server was upgraded took back something still older, "
                "and cannot be reversed. Rewind to that older entry, or to one after the undo."
            )


def rewind(tap: Tap, *, number: int, through: int | None = None) -> None:
    """Undo an entry and all play after it. `through` is the last entry that the referee saw."""
    planned = plan(tap.member, number)
    deeds = [entry for entry in planned.entries if not entry.is_words]
    if through and any(e.number > through and e.readable_by(tap.member) for e in deeds):
        raise Refusal("More has happened since that list was drawn. Look again, then rewind.")
    if not (struck := planned.taken_back):
        raise Refusal("There is no play to take back from there on.")
    earlier = take_back(tap.campaign, struck, planned.state)
    first, seen = deeds[0], [entry for entry in struck if entry.seen_by == SeenBy.TABLE]
    whole = _wording(first.wording_for(referee=True).text, len(struck))
    if not seen:
        tap.log(Kind.UNDO, whole, seen_by=SeenBy.REFEREES)
    else:
        public = _wording(seen[0].text, len(seen))
        tap.log(Kind.UNDO, public, referee_text=whole if whole != public else "")
    assert tap.entry
    tap.entry.earlier = earlier


def _wording(text: str, entries: int) -> str:
    quoted = text if len(text) <= 120 else f"{text[:119]}…"
    return f"Rewound to before “{quoted}”: {count(entries, 'entry', 'entries')} taken back"


def round_began(campaign: Campaign, row: Undoable, counter: str) -> int:
    """The first entry of a fight's present round, or of the last if this one has no play yet."""
    label, latest = row._meta.label_lower, 0
    recent = campaign.entries.filter(number__gt=campaign.last_number - LONGEST_REWIND)
    playing = recent.filter(undone_at=None).exclude(undo_by=UndoBy.NOBODY).order_by("-number")
    for number, earlier in playing.values_list("number", "earlier"):
        own = [one["fields"] for one in earlier if (one["model"], one["id"]) == (label, row.pk)]
        if latest and any(fields is None or counter in fields for fields in own):
            return latest
        if None in own:
            raise Refusal("Nothing has happened in this fight yet.")
        latest = number
    raise Refusal("This round began before the last import or change of rules, or too long ago.")
