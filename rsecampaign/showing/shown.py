"""What the table is being shown. It is the same for everyone, so it never holds a secret."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign
from rsecampaign.story.links import Links
from rsecampaign.story.markdown import to_html
from rsecampaign.story.models import Page

from .models import Pin, Showing


class Pointer(NamedTuple):
    """The spot that someone last pointed at."""

    number: int
    picture_id: int
    name: str
    x: int
    y: int


class Shown(NamedTuple):
    page: Page
    number: int
    pins: Sequence[Pin]
    pointer: Pointer | None

    @property
    def text(self) -> SafeString:
        """The page's public text. Its `[[links]]` stay words, since finding them takes queries."""
        return to_html(self.page.text, Links(()))


def showing_of(campaign: Campaign) -> Showing:
    """The campaign's row, or an unsaved one if nothing has ever been shown."""
    return getattr(campaign, "showing", None) or Showing(campaign_id=campaign.pk)


@cached_per_render
def shown_in(campaign: Campaign) -> Shown | None:
    showing = showing_of(campaign)
    if not (page := showing.page) or not page.is_known:
        return None
    pins = list(page.pins.readable(by_referee=False)) if page.is_map else []
    pointed = showing.pointer and showing.pointer["picture_id"] == page.picture_id
    return Shown(page, showing.number, pins, Pointer(**showing.pointer) if pointed else None)
