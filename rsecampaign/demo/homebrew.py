"""The example pack, left as a draft so that the demo's referee has differences to adopt."""

from rsecampaign.campaigns.taps import tapping
from rsecampaign.homebrew import drafts

from .party import Party


def add_homebrew(party: Party) -> None:
    with tapping(party.referee) as tap:
        drafts.add_example(tap, number=0)
