"""A fight that has just begun, with the bidding under way."""

from rsecampaign.campaigns.taps import tapping
from rsecampaign.rules.rocketship.fights import Deed, Move
from sheets.rocketship.fights import declaring, setup
from sheets.rocketship.fights.lineup import current_lineup

from .party import Party


def start_fight(party: Party) -> None:
    """Start a fight with the three soldiers, since the pilot and the psi are busy flying."""
    campaign = party.campaign
    joe, hank, sam = map(party.hero, party.crew[2:])
    enemies = joe.book.enemies
    muster = setup.NewFighters(
        heroes=[joe, hank, sam], squads=[(3, enemies["void-pirate"]), (1, enemies["martian-envoy"])]
    )
    with tapping(party.referee) as tap:
        setup.start(tap, muster)
    with tapping(party.players[hank.pk]) as tap:
        lineup = current_lineup(campaign)
        shot = Move(Deed.ATTACK, str(party.item(hank.pk, "rifle").pk), lineup.everyone[-1].id)
        declaring.declare(tap, lineup, lineup.everyone[1], shot, edge=2)
