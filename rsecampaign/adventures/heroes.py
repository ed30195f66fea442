"""Making a player's character from a ready-made hero."""

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.refusal import Refusal
from rsecampaign.transfer.importing import FileImport, pictures_in
from sheets.models import Character

from .models import ReadyMadeHero


def make_character(tap: Tap, *, hero: ReadyMadeHero, player: Member) -> Character:
    """Give `player` this hero, and the rules any homebrew that comes with them. The caller logs."""
    envelope = Envelope(hero.document)
    if envelope.kind != "character":
        raise Refusal(f"{hero} is not a character.")
    character = FileImport(tap.campaign, envelope).place(tap, pictures_in(envelope), player)
    assert isinstance(character, Character)
    tap.change(hero, character_id=character.pk)
    return character
