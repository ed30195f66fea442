"""The chronicle on paper."""

from rsecampaign.campaigns.models import Campaign
from rsecampaign.chronicle.book import parts
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.chronicle.views.contents import CAST
from rsecampaign.story.models import PageKind
from sheets.printouts import Printout


def booklet(campaign: Campaign, *, secrets: bool) -> Printout:
    """The chronicle as a booklet. Without `secrets`, it holds only what every player may see."""
    chronicle = Chronicle(campaign, referee=secrets)
    handouts = chronicle.of_kind(PageKind.HANDOUT)
    played = range(1, len(chronicle.sessions) + 1)
    pages = {title: chronicle.of_kind(kind) for kind, title in CAST.items()}
    pages["Handouts"] = [one for one in handouts if one.session_number not in played]
    context = {
        "chronicle": chronicle,
        "parts": parts(chronicle),
        "appendices": {title: some for title, some in pages.items() if some},
    }
    return Printout("The chronicle", "printing/booklet.html", context, has_secrets=True)
