"""Who may act for a character."""

from django.core.exceptions import PermissionDenied

from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound

from .models import Character

NO_CHARACTER = "There is no such character in this campaign."


def can_edit(member: Member, character: Character) -> bool:
    return member.is_referee or character.player_id == member.pk


def check_can_edit(member: Member, character: Character) -> None:
    if not can_edit(member, character):
        raise PermissionDenied(f"Only {character.name}'s player or a referee can do that.")


def check_not_deleted(character: Character) -> None:
    if character.deleted_at:
        raise NotFound(f"{character.name} has been deleted. The archive can bring them back.")


def check_in_play(character: Character) -> None:
    if not character.in_play:
        raise Refusal(f"{character.name} is {character.status}. Bring them back into play first.")


def find_character(campaign: Campaign, character_id: int) -> Character:
    if character := campaign.characters.filter(pk=character_id).first():
        return character
    raise NotFound(NO_CHARACTER)


def editable_character(
    member: Member, character_id: int, *, even_if_deleted: bool = False
) -> Character:
    character = find_character(member.campaign, character_id)
    check_can_edit(member, character)
    if not even_if_deleted:
        check_not_deleted(character)
    return character


def check_at_the_table(character: Character) -> None:
    if character.player.left_at:
        raise Refusal(f"{character.name}'s player has left, so nobody could use it.")
