"""A character or a ship as one file, with the homebrew and the pictures that it needs."""

from base64 import b64encode
from hashlib import sha256
from typing import Any

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.homebrew.models import PackPicture
from rsecampaign.homebrew.pack_files import pictures_named
from rsecampaign.rules.envelopes import by_list, homebrew_behind, imported_pack, words_in
from rsecampaign.rules.games import RULES
from sheets.models import Character, Status
from ships.models import Ship

from .tables import codec_of


def character_document(member: Member, character: Character) -> dict[str, Any]:
    """A character's export. It includes the notes, so the caller must check access to them."""
    picture = character.portrait
    portrait = bytes(picture.whole or picture.data) if picture else b""
    name = portrait and sha256(portrait).hexdigest()
    more = {
        "background": character.background.strip(),
        "notes": character.notes.strip(),
        "status": character.status if character.status != Status.ACTIVE else "",
        "portrait": name,
        "portrait_crop": picture.crop if picture and picture.whole else None,
        "portrait_parts": character.drawn_parts(member.campaign.game).model_dump(),
    }
    return _document(member, "character", character, more, {str(name): portrait} if name else {})


def ship_document(member: Member, ship: Ship) -> dict[str, Any]:
    return _document(member, "ship", ship, {}, {})


def _document(
    member: Member,
    kind: str,
    thing: Character | Ship,
    more: dict[str, Any],
    pictures: dict[str, bytes],
) -> dict[str, Any]:
    campaign, game = member.campaign, member.campaign.game
    keys, uses = codec_of(game, kind).write(member, thing)
    needed = homebrew_behind(RULES[game], any_book_of(campaign), words_in(keys) | set(uses))
    pack = imported_pack(game, by_list(needed))
    homebrew = pack.model_dump(mode="json", include=set(pack.lists()), exclude_defaults=True)
    shown = PackPicture.objects.filter(campaign=campaign, digest__in=pictures_named(pack))
    pictures = pictures | {one.digest: bytes(one.data) for one in shown.order_by("digest")}
    more = more | {
        "options": sorted({*campaign.options} - {*RULES[campaign.game].first_options}),
        "homebrew": homebrew,
        "pictures": {name: b64encode(data).decode() for name, data in pictures.items()},
    }
    head = {"format": f"rsecampaign-{kind}/1", "game": game, "name": thing.name}
    return head | keys | {key: value for key, value in more.items() if value or value == 0}
