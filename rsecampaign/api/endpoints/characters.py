"""Characters, and the changes that each game offers for them."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.module_loading import import_string
from ninja import Router

from rsecampaign.campaigns.models import Member, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.games import RULES
from rsecampaign.web.errors import NotFound
from sheets.access import can_edit, check_not_deleted, editable_character, find_character
from sheets.api import Change, CharacterApi, RollChange
from sheets.games import GAMES
from sheets.models import Character

from .. import schemas
from ..access import caller
from ..changes import change, documented, read_body
from ..schemas import List, responses
from .campaigns import CAMPAIGN

CHARACTER = CAMPAIGN + "characters/{number:character_id}/"
APIS: dict[str, CharacterApi] = {
    key: import_string(game.api) for key, game in GAMES.items() if game.api
}
router = Router(tags=["Characters"])


@router.get(CAMPAIGN + "characters/", response=responses(List[schemas.Character]))
def list_characters(request: HttpRequest, campaign_id: int) -> List[schemas.Character]:
    """The campaign's characters, with the retired and the dead."""
    member = caller(request, campaign_id)
    characters = member.campaign.characters.not_deleted()
    return List[schemas.Character](items=[_head(member, one) for one in characters])


@router.get(CHARACTER, response=responses(schemas.Sheet))
def read_character(request: HttpRequest, campaign_id: int, character_id: int) -> schemas.Sheet:
    """A character's sheet, as it stands."""
    member = caller(request, campaign_id)
    campaign, character = member.campaign, find_character(member.campaign, character_id)
    check_not_deleted(character)
    api = APIS.get(campaign.game)
    return schemas.Sheet(
        **_head(member, character).model_dump(),
        game=campaign.game,
        background=character.background,
        notes=character.notes if can_edit(member, character) else None,
        **api.sheet(campaign, character) if api else {"life": None},
    )


def _head(member: Member, character: Character) -> schemas.Character:
    return schemas.Character(
        id=character.pk,
        name=character.name,
        player=character.player.name,
        status=character.status,
        can_edit=can_edit(member, character),
    )


def _add_change(word: str, bodies: dict[str, type[Change]]) -> None:
    """Route one address, given the body that each game with that address takes."""

    def view(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
        member = caller(request, campaign_id)
        editable_character(member, character_id)
        if (game := member.campaign.game) not in bodies:
            others = ", ".join(APIS[game].changes) if game in APIS else "nothing"
            raise NotFound(f"{RULES[game].title} has no “{word}”. Its characters take: {others}.")
        body = read_body(request, bodies[game])
        return change(request, member, lambda tap: _apply(tap, character_id, body))

    shapes = [one.model_json_schema() | {"title": RULES[key].title} for key, one in bodies.items()]
    router.post(
        f"{CHARACTER}{word}/",
        response=responses(schemas.Result, changes=True),
        url_name=word,
        operation_id=f"post_{word}",
        summary=word.capitalize(),
        tags=["Rolling and marking"],
        openapi_extra=documented(*shapes),
    )(view)


def _apply(tap: Tap, character_id: int, body: Change) -> schemas.Result:
    tap.overriding, tap.advancing = body.override, tap.campaign.auto_advance
    if isinstance(body, RollChange):
        tap.seen_by = SeenBy(body.seen_by)
    body.apply(tap, editable_character(tap.member, character_id))
    # Save the entry now, since only then is its wording complete.
    tap.next_entry()
    entry = tap.first_entry
    if not entry or not entry.readable_by(tap.member):
        return schemas.Result(number=entry.number if entry else None)
    told = entry.wording_for(referee=tap.member.is_referee)
    result = schemas.Result(number=entry.number, **told._asdict())
    if told.rolls and isinstance(body, RollChange):
        result.successes = _successes(tap.campaign.game, told.rolls[0])
    return result


def _successes(game: str, roll: dict[str, Any]) -> int:
    if not roll["dice"]:
        # What needs no roll counts as one success.
        return int(roll["success"])
    theirs = RULES[game].opposing_dice
    return sum(die["hit"] for die in roll["dice"] if not die["kind"].startswith(theirs))


def _add_changes() -> None:
    by_word: dict[str, dict[str, type[Change]]] = defaultdict(dict)
    for game, api in APIS.items():
        for word, body in api.changes.items():
            by_word[word][game] = body
    for word, bodies in by_word.items():
        _add_change(word, bodies)


_add_changes()
