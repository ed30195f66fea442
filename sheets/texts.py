"""A character's name, background and notes."""

from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import keep_name, log_rename, mention
from rsecampaign.campaigns.versions import revise

from .models import Character


def save_text(tap: Tap, *, character: Character, field: str, text: str, version: str) -> None:
    name = character.name
    if not revise(tap, character, field, text=text, version=version):
        return
    if field == "name":
        keep_name(character, "former_names", name)
        log_rename(tap, name, text)
    else:
        mention(tap, f"{name} has {'new notes' if field == 'notes' else 'a new background'}")
