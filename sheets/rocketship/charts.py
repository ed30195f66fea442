from rsecampaign.campaigns.models import Campaign


def charts(campaign: Campaign) -> list[tuple[str, object]]:
    return []
