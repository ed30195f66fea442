"""Changes to a character that are the same in every game."""

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from rsecampaign.campaigns.models import Kind, Member, Picture
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal

from .models import Character, Status

MOST_CHARACTERS = 50


def check_room(player: Member) -> None:
    if player.characters.in_play().count() >= MOST_CHARACTERS:
        raise Refusal(f"{player.name} has {MOST_CHARACTERS} characters in play. Retire one first.")


def set_status(tap: Tap, *, character: Character, status: str) -> None:
    if Status.DEAD in (status, character.status) and not tap.member.is_referee:
        raise PermissionDenied("Only the referee says who is dead.")
    tap.change(character, status=status)
    if tap.has_changes:
        happens = {"active": "is back in play", "retired": "retires", "dead": "is dead"}[status]
        tap.log(Kind.CHARACTER, f"{character.name} {happens}")


def set_deleted(tap: Tap, *, character: Character, deleted: bool) -> None:
    if deleted != bool(character.deleted_at):
        tap.change(character, deleted_at=timezone.now() if deleted else None)
        tap.log(Kind.CHARACTER, f"{character.name} is {'deleted' if deleted else 'brought back'}")


def hand_over(tap: Tap, *, character: Character, player: Member) -> None:
    tap.change(character, player_id=player.pk)
    if tap.has_changes:
        tap.log(Kind.CHARACTER, f"{character.name} is now played by {player.name}")


def set_portrait(tap: Tap, *, character: Character, webp: bytes | None) -> None:
    """Replaces a portrait. It cannot be undone: the old one is deleted, so none pile up."""
    old = character.portrait_id
    character.portrait = Picture.objects.create(campaign=tap.campaign, data=webp) if webp else None
    character.save(update_fields=["portrait"])
    tap.campaign.pictures.filter(pk__in=filter(None, [old])).delete()
    tap.log(Kind.TEXT, f"{character.name} has {'a new' if webp else 'no'} portrait")
