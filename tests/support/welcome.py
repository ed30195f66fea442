"""Adventures' ready-made heroes, at the usual table."""

from rsecampaign.adventures.adding import add_adventure
from rsecampaign.adventures.starters import starter
from rsecampaign.campaigns.taps import tapping


def ready_made(referee, *, offered=True):
    """Adds the game's own adventure for a referee's `Member`, and gives its heroes."""
    with tapping(referee) as tap:
        serial = add_adventure(tap, adventure=starter(tap.campaign.game))
    serial.ready_made_heroes.update(offered=offered)
    return list(serial.ready_made_heroes.order_by("pk"))
