"""The pocket sheet: a character as one HTML file that needs no server."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.portraits.drawing import portrait_svg
from rsecampaign.portraits.models import style_of
from rsecampaign.web.files import data_url, saved_as
from sheets.access import can_edit, check_not_deleted, find_character
from sheets.games import game_of
from sheets.models import Character


@require_safe
def download(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign, game = member.campaign, game_of(member.campaign)
    character = find_character(campaign, character_id)
    check_not_deleted(character)
    context = {
        **game.printout(campaign, character).context,
        "campaign": campaign,
        "character": character,
        "notes": character.notes if can_edit(member, character) else "",
        "portrait": _portrait(character, campaign.game),
    }
    html = render_to_string(game.pocket_template, context)
    return HttpResponse(html, headers=saved_as(character.name, ".html"))


def _portrait(character: Character, game: str) -> str:
    if character.portrait:
        return data_url(character.portrait.data, "image/webp")
    drawing = portrait_svg(character.drawn_parts(game), style_of(game))
    return data_url(drawing.encode(), "image/svg+xml")
