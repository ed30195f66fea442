"""Ready-made heroes, arranged as cards."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from rsecampaign.adventures.models import ReadyMadeHero
from rsecampaign.campaigns.export_spec import ParsedFile
from rsecampaign.campaigns.models import Campaign
from rsecampaign.portraits.models import portrait_url, style_of
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.markdown import to_words
from rsecampaign.transfer.importing import FileImport


@dataclass(frozen=True)
class Card:
    campaign: Campaign
    hero: ReadyMadeHero

    @cached_property
    def parsed(self) -> ParsedFile | None:
        """None if the hero no longer fits the campaign's rules. Choosing them then says why."""
        with suppress(Refusal):
            return FileImport(self.campaign, Envelope(self.hero.document)).parsed
        return None

    @property
    def tie(self) -> str:
        """As plain words, since its links lead to pages that are still hidden."""
        return to_words(self.hero.tie)

    @property
    def face_url(self) -> str:
        """The picture or the drawing that the character will have."""
        if self.hero.document.get("portrait"):
            return reverse("ready-made-portrait", args=[self.campaign.pk, self.hero.pk])
        if not self.parsed:
            return ""
        style, parts = (
            style_of(self.campaign.game),
            Envelope(self.hero.document).wrapping.portrait_parts,
        )
        return portrait_url(parts or style.for_name(self.parsed.name), style)
