"""Adding an adventure's homebrew to a campaign's rules, where players are not shown it."""

from typing import Any

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.campaigns.taps import Tap
from rsecampaign.homebrew.pack_files import check_size, pictures_named
from rsecampaign.rules.envelopes import entries_of
from rsecampaign.rules.files import placed
from rsecampaign.rules.packs import HELD_BACK, Entry
from rsecampaign.rules.refusal import refuse_any
from rsecampaign.transfer.new_entries import NewEntries

from .reading import CheckedAdventure


def _is_free(shelf: Any, key: str) -> bool:
    """Whether nothing has this id, but for what an undone adventure has left behind."""
    return key not in shelf or (shelf[key].retired and not shelf.is_open(key))


class AddedHomebrew:
    """What the rules must gain for an adventure. No entry of the campaign's is replaced."""

    def __init__(self, campaign: Campaign, adventure: CheckedAdventure) -> None:
        self.adventure, here = adventure, any_book_of(campaign)
        self.new_ids: dict[str, str] = {}
        """For enemies whose ids are taken. Only buttons name them, so they can be renamed."""
        self.differing: list[str] = []
        """The names of other entries whose ids are taken, for which the campaign's will serve."""
        self.ids: list[str] = []
        new = []
        for kind, entry in entries_of(adventure.homebrew):
            shelf = getattr(here, kind)
            if entry.secret:
                entry = self._with_free_id(shelf, entry)
            self.ids.append(entry.id)
            if _is_free(shelf, entry.id):
                new.append((kind, entry))
            elif shelf[entry.id] != entry:
                self.differing.append(entry.name)
        self.new_entries = NewEntries(campaign, new, pack_id=HELD_BACK, name="From adventures")
        with placed("homebrew"):
            refuse_any(self.new_entries.book.faults())
            if new:
                check_size(self.new_entries.pack, picture_bytes=0)

    def _with_free_id(self, shelf: Any, entry: Entry) -> Entry:
        own = {one.id for _, one in entries_of(self.adventure.homebrew)} - {entry.id}
        free, number = entry, 1
        while not (_is_free(shelf, free.id) or shelf[free.id] == free) or (
            number > 1 and free.id in own
        ):
            number += 1
            free = entry.model_copy(update={"id": f"{entry.id[:55]}-{number}"})
        if free.id != entry.id:
            self.new_ids[entry.id] = free.id
        return free

    def renamed(self, keys: Any) -> Any:
        """A button's keys, with the ids that its groups of enemies have here."""
        if isinstance(keys, list):
            return [self.renamed(one) for one in keys]
        if not isinstance(keys, dict):
            return keys
        return {
            key: self.new_ids.get(value, value) if key == "id" else self.renamed(value)
            for key, value in keys.items()
        }

    def adopt(self, tap: Tap) -> None:
        named = pictures_named(self.adventure.homebrew)
        self.new_entries.adopt(tap, {name: self.adventure.pictures[name] for name in named})
