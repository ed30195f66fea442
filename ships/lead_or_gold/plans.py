from dataclasses import dataclass

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.lead_or_gold.ships import Design


@dataclass(frozen=True)
class Illustration:
    """A pack's ship, for the reference and the editor's preview."""

    design: Design
    template: str = "lead_or_gold/ships/plan.html"


def illustration(campaign: Campaign, design: Design) -> Illustration:
    return Illustration(design)
