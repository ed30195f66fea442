from types import SimpleNamespace

from rsecampaign.campaigns.people import make_campaign

from . import OWNER, REFEREE, post


def deleted_campaign(table):
    campaign = make_campaign(
        user=table.referee.user, name="Over", game=table.campaign.game
    ).campaign
    table.referee.taps("set-campaign-deleted", campaign, on="yes")
    return campaign


def scene(table):
    return SimpleNamespace(to_erase=deleted_campaign(table), to_purge=deleted_campaign(table))


def routes(s):
    return {
        "erase-campaign": [post(REFEREE, s.to_erase).secret],
        "purge-campaign": [post(OWNER, s.to_purge)],
    }
