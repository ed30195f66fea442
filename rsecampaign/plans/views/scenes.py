"""Writing scenes, arranging them, and ticking them off."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.render_cache import start_render
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.story.access import find_page
from rsecampaign.story.models import LAST_SESSION, PageKind
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, LineField, NumberField, ProseField, read, switched_on

from .. import actions
from ..access import find_scene
from ..display import PlanDisplay
from ..slots import Slot, find_slot, slot_of

TEXTS = {"title": LineField(label="Title"), "read_aloud": ProseField(), "notes": ProseField()}


def _chosen_slot(request: HttpRequest, tap: Tap) -> Slot:
    """The session `number` or, if the form names a `serial`, that episode of it."""
    form = read(request.POST, number=NumberField(1, LAST_SESSION), serial=IdField(required=False))
    serial = find_page(tap.campaign, form["serial"], PageKind.SERIAL) if form["serial"] else None
    return find_slot(tap.campaign, form["number"], serial)


@tap_view
def add(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    title = read(request.POST, title=TEXTS["title"])["title"]
    actions.add_scene(tap, slot=_chosen_slot(request, tap), title=title)


@require_safe
def tray(request: HttpRequest, campaign_id: int, scene_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    row = find_scene(member, scene_id)
    start_render(member.campaign)
    plan = PlanDisplay(member.campaign, slot_of(row))
    scene = next(one for one in plan.scenes if one.row == row)
    context = {"campaign": member.campaign, "plan": plan, "scene": scene}
    return render(request, "plans/scene_tray.html", context)


@text_view
def save_text(request: HttpRequest, tap: Tap, scene_id: int, field: str) -> str:
    scene = find_scene(tap.member, scene_id)
    if field not in TEXTS:
        raise NotFound("A scene has no such text.")
    text, version = typed(request, TEXTS[field])
    actions.write_scene(tap, scene=scene, field=field, text=text, version=version)
    return text


@tap_view
def set_done(request: HttpRequest, tap: Tap, scene_id: int) -> None:
    actions.set_done(tap, scene=find_scene(tap.member, scene_id), done=switched_on(request.POST))


@tap_view
def set_deleted(request: HttpRequest, tap: Tap, scene_id: int) -> None:
    scene = find_scene(tap.member, scene_id, even_if_deleted=True)
    actions.set_deleted(tap, scene=scene, deleted=switched_on(request.POST))


@tap_view
def reorder(request: HttpRequest, tap: Tap, scene_id: int) -> None:
    scene = find_scene(tap.member, scene_id)
    actions.reorder(tap, scene=scene, **read(request.POST, place=NumberField(1, 9999)))


@tap_view
def move(request: HttpRequest, tap: Tap, scene_id: int) -> None:
    actions.move(tap, scene=find_scene(tap.member, scene_id), to=_chosen_slot(request, tap))
