"""Adding the entries that came with a file to one of a campaign's packs."""

import json
from collections.abc import Mapping, Sequence

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import any_book_of, install, load
from rsecampaign.campaigns.taps import Tap
from rsecampaign.homebrew.models import Draft, PackPicture
from rsecampaign.rules.envelopes import by_list, entries_of, imported_pack
from rsecampaign.rules.files import check
from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import Entry, Pack


class NewEntries:
    """The rules as they would be with some new entries, in a pack that is made if need be."""

    def __init__(
        self, campaign: Campaign, new: Sequence[tuple[str, Entry]], *, pack_id: str, name: str
    ) -> None:
        self.new, self.book = new, any_book_of(campaign)
        if new:
            self.packs = [load(digest) for digest in campaign.pack_revisions]
            ids = [pack.id for pack in self.packs]
            if pack_id not in ids:
                self.packs.append(imported_pack(campaign.game, {}).but(id=pack_id, name=name))
            place = [*ids, pack_id].index(pack_id)
            self.pack = self.packs[place] = self._with_new_entries(self.packs[place])
            self.book = RULES[campaign.game].book(self.packs, campaign.options)

    def _with_new_entries(self, pack: Pack) -> Pack:
        merged = {(kind, one.id): (kind, one) for kind, one in (*entries_of(pack), *self.new)}
        return pack.but(**by_list(merged.values()))

    def adopt(self, tap: Tap, pictures: Mapping[str, bytes]) -> None:
        """Adopt the new entries, and draft them too, or the next adoption would retire them."""
        if not self.new:
            return
        campaign, drafted = tap.campaign, self.pack
        campaign.pack_revisions = [install(pack) for pack in self.packs]
        campaign.save(update_fields=["pack_revisions"])
        if draft := Draft.objects.filter(campaign=campaign, key=drafted.id).first():
            drafted = self._with_new_entries(check(type(drafted), json.loads(draft.document)))
        document = {"document": drafted.model_dump_json(exclude_defaults=True)}
        Draft.objects.update_or_create(document, campaign=campaign, key=drafted.id)
        for name, data in pictures.items():
            PackPicture.objects.get_or_create({"data": data}, campaign=campaign, digest=name)


def set_retired(campaign: Campaign, pack_id: str, retired: Mapping[str, bool]) -> None:
    """Retire or recall a pack's entries, by id. None is removed, since a sheet may name it."""

    def marked(pack: Pack) -> Pack:
        entries = [
            (kind, one.model_copy(update={"retired": retired.get(one.id, one.retired)}))
            for kind, one in entries_of(pack)
        ]
        return pack.but(**by_list(entries))

    packs = map(load, campaign.pack_revisions)
    pairs = zip(packs, campaign.pack_revisions, strict=True)
    campaign.pack_revisions = [
        install(marked(pack)) if pack.id == pack_id else digest for pack, digest in pairs
    ]
    campaign.save(update_fields=["pack_revisions"])
    if draft := Draft.objects.filter(campaign=campaign, key=pack_id).first():
        drafted = check(RULES[campaign.game].pack, json.loads(draft.document))
        draft.document = marked(drafted).model_dump_json(exclude_defaults=True)
        draft.save(update_fields=["document"])
