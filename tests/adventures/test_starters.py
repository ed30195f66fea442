from rsecampaign.adventures.adding import add_adventure
from rsecampaign.adventures.starters import starter
from rsecampaign.campaigns.taps import tapping


def test_a_starter_arrives_hidden(each_table):
    with tapping(each_table.referee.member) as tap:
        serial = add_adventure(tap, adventure=starter(tap.campaign.game))
    assert serial.hidden
    assert serial.ready_made_heroes.exists()
    assert "Episode" in each_table.referee.reads("episode-plan", serial, 1)
