"""Reading and restoring a text's earlier versions."""

from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.versions import MOST_VERSIONS, hide_version
from rsecampaign.story.links import PlayersText
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, read

from .. import texts
from ..chronicle import Chronicle


@require_safe
def tray(
    request: HttpRequest, campaign_id: int, model_name: str, row_id: int, field: str
) -> HttpResponse:
    member = member_of(request, campaign_id)
    text = texts.find_text(member, model_name, row_id, field)
    earlier = text.versions(member).exclude(text=getattr(text.row, field))
    wanted = read(request.GET, version=IdField(required=False))["version"]
    chosen = (earlier.filter(pk=wanted) if wanted else earlier).first()
    if wanted and not chosen:
        raise NotFound(texts.NO_TEXT)
    chronicle = Chronicle(member.campaign, referee=member.is_referee)
    context = {
        "member": member,
        "text": text,
        "versions": earlier.select_related("author__user")
        .defer("text")
        .annotate(length=Length("text")),
        "chosen": chosen,
        "words": chosen and (PlayersText(chosen.text) if text.by_player else chosen.text),
        "links": chronicle.names_for([chosen.text] if chosen else []).links.in_place,
        "may_restore": bool(text.write),
        "most": MOST_VERSIONS,
    }
    return render(request, "story/trays/versions.html", context)


@tap_view
def restore(request: HttpRequest, tap: Tap, version_id: int) -> None:
    text, version = texts.find_version(tap.member, version_id)
    texts.restore(tap, text=text, version=version)


@tap_view
def hide(request: HttpRequest, tap: Tap, version_id: int) -> None:
    hide_version(tap, version=texts.find_version(as_referee(tap.member), version_id)[1])
