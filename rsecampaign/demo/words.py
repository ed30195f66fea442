"""The demo's table talk, and its published stories."""

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import tapping
from rsecampaign.chat import actions
from rsecampaign.publishing.links import set_published


def add_words(referee: Member, *, line: str, note: str, answer: str) -> None:
    character = referee.campaign.characters.in_play()[0]
    with tapping(referee) as tap:
        set_published(tap, on=True)
    with tapping(character.player) as tap:
        actions.say(tap, text=line, speaker=character.name)
    with tapping(character.player) as tap:
        actions.pass_note(tap, text=note)
    with tapping(referee) as tap:
        actions.pass_note(tap, text=answer, to=character.player)
    for member in referee.campaign.members.present():
        actions.mark_read(member, through=tap.campaign.last_number)
