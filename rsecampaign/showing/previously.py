"""“Previously…”: the last recap and the loose ends, as the whole table may read them."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign
from rsecampaign.story.links import Links
from rsecampaign.story.markdown import to_html, to_words
from rsecampaign.story.models import LooseEnd, Recap


class Previously(NamedTuple):
    session_number: int
    """The session that it opens."""
    recap: Recap | None
    loose_ends: list[str]

    @property
    def text(self) -> SafeString:
        return to_html(self.recap.text if self.recap else "", Links(()))


def previously_in(campaign: Campaign) -> Previously | None:
    """What would open the running session, or the next. None if there is nothing to tell."""
    ended = campaign.sessions.exclude(ended_at=None).count()
    recaps = campaign.recaps.written().filter(session_number__lte=ended).defer("secret")
    recap = recaps.order_by("-session_number").first()
    known = LooseEnd.objects.filter(
        serial__campaign=campaign, serial__hidden=False, serial__deleted_at=None, hidden=False
    )
    hanging = known.filter(tied=False, dropped=False).order_by("pk").values_list("text", flat=True)
    ends = [to_words(text) for text in hanging] if ended else []
    return Previously(ended + 1, recap, ends) if recap or ends else None


@cached_per_render
def shown_previously(campaign: Campaign) -> Previously | None:
    """What every screen has up. It costs no query once it is taken down."""
    return previously_in(campaign) if campaign.shows_previously else None
