from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import book_of
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook


def rulebook_of(campaign: Campaign) -> Rulebook:
    return book_of(campaign, Rulebook)
