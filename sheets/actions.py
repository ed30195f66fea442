"""Changes to a character that are the same in every game."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.text import Truncator

from rsecampaign.campaigns.models import Kind, Member
from rsecampaign.campaigns.pictures import Pixels
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.versions import hide_versions
from rsecampaign.rules.portraits import Parts
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.story.models import Page, PageKind

from .models import Character, Status

MOST_CHARACTERS = 50


def check_room(player: Member) -> None:
    if player.characters.in_play().count() >= MOST_CHARACTERS:
        raise Refusal(f"{player.name} has {MOST_CHARACTERS} characters in play. Retire one first.")


def aftermath(tap: Tap, character: Character) -> str:
    """Takes a character who is out of play out of every seat and turn. Returns more sentences."""
    hooks = () if character.in_play else map(import_string, settings.ON_LEAVING_PLAY)
    return "".join(f". {news}" for hook in hooks if (news := hook(tap, character)))


def set_status(tap: Tap, *, character: Character, status: str) -> None:
    if Status.DEAD in (status, character.status) and not tap.member.is_referee:
        raise PermissionDenied("Only the referee says who is dead.")
    tap.change(character, status=status)
    if tap.has_changes:
        happens = {"active": "is back in play", "retired": "retires", "dead": "is dead"}[status]
        tap.log(Kind.CHARACTER, f"{character.name} {happens}{aftermath(tap, character)}")


def set_deleted(tap: Tap, *, character: Character, deleted: bool) -> None:
    if deleted != bool(character.deleted_at):
        tap.change(character, deleted_at=timezone.now() if deleted else None)
        happens = "is deleted" if deleted else "is brought back"
        tap.log(Kind.CHARACTER, f"{character.name} {happens}{aftermath(tap, character)}")


def hand_over(
    tap: Tap, *, character: Character, player: Member, with_notes: bool | None = None
) -> None:
    """Give a character to another player. Its notes go too, unless `with_notes` is False."""
    writer = character.player
    if player == writer:
        return
    wording, aside = f"{character.name} is now played by {player.name}", ""
    if character.notes.strip():
        if with_notes is None:
            tap.confirm(
                "Hand them over too?", f"{character.name} has {writer.name}'s private notes."
            )
        if with_notes is not False:
            aside = f"{wording}, who can now read {writer.name}'s private notes"
        else:
            aside = f"{wording}. The notes are in the hidden handout “{_file_notes(character)}”"
    hide_versions(tap.campaign, character, "notes")
    tap.change(character, player_id=player.pk)
    tap.log(Kind.CHARACTER, wording, referee_text=aside)


def _file_notes(character: Character) -> Page:
    """Move a character's notes to a hidden handout. Like all writing, that is outside undo."""
    page = Page.objects.create(
        campaign_id=character.campaign_id,
        kind=PageKind.HANDOUT,
        title=Truncator(f"{character.player.name}'s notes on {character.name}").chars(NAME_LIMIT),
        text=character.notes,
        hidden=True,
    )
    character.notes = ""
    character.save(update_fields=["notes"])
    return page


def draw_portrait(tap: Tap, *, character: Character, parts: Parts) -> None:
    if parts != character.drawn_parts(tap.campaign.game):
        tap.change(character, portrait_parts=parts.model_dump())
        tap.log(Kind.TEXT, f"{character.name} sits for a new portrait")


def set_portrait(tap: Tap, *, character: Character, pixels: Pixels | None) -> None:
    """Replaces a portrait. It cannot be undone: the old one is deleted, so none pile up."""
    old = character.portrait_id
    character.portrait = pixels and tap.campaign.pictures.create(**pixels._asdict())
    character.save(update_fields=["portrait"])
    tap.campaign.pictures.filter(pk__in=filter(None, [old])).delete()
    tap.log(Kind.TEXT, f"{character.name} has {'a new' if pixels else 'no'} portrait")
