"""Drawing one campaign's open screens, once for each audience."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.db import close_old_connections
from django.http import Http404
from django.template.loader import render_to_string
from django.utils import timezone

from ..models import Campaign, Member
from .screens import Scene, Screen, Viewer, Watch, feed

BASE = "campaigns/base.html"


class Update(NamedTuple):
    number: int
    regions: Mapping[str, str]


def draw(campaign_id: int, seen: Mapping[Watch, int]) -> dict[Watch, Update]:
    """An update for each watch that is still allowed. One that is left out must be ended."""
    try:
        return _draw(campaign_id, seen)
    finally:
        close_old_connections()


def _draw(campaign_id: int, seen: Mapping[Watch, int]) -> dict[Watch, Update]:
    # The number is read before what it numbers, so a drawing is never older than it claims.
    campaign = Campaign.objects.filter(pk=campaign_id, deleted_at=None).first()
    if not campaign:
        return {}
    members = campaign.members.present().select_related("user").in_bulk()
    sessions = Session.objects.filter(expire_date__gt=timezone.now())
    signed_in = set(
        sessions.filter(pk__in={watch.session_key for watch in seen}).values_list("pk", flat=True)
    )

    @cache
    def scene_of(screen: Screen) -> Scene:
        return screen.scene(campaign)

    @cache
    def feed_for(referee: bool) -> str:
        context = {"feed": feed(campaign, referee=referee), "viewer": Viewer(referee, referee)}
        return render_to_string(f"{BASE}#feed", context)

    @cache
    def regions_of(screen: Screen, viewer: Viewer) -> dict[str, str]:
        scene = scene_of(screen)
        context = scene.context_for(campaign, viewer)
        names = [f"{BASE}#nav", *(f"{scene.template}#{region}" for region in scene.regions)]
        drawn = {name: render_to_string(name, context) for name in names}
        return drawn | {"feed": feed_for(viewer.referee)}

    updates = {}
    for watch, number in seen.items():
        member = members.get(watch.member_id)
        if not (member and watch.session_key in signed_in and _same_sign_in(member, watch)):
            continue
        if number == campaign.last_number:
            updates[watch] = Update(number, {})
            continue
        try:
            viewer = scene_of(watch.screen).viewer(member)
        except (Http404, PermissionDenied):
            continue
        updates[watch] = Update(campaign.last_number, regions_of(watch.screen, viewer))
    return updates


def _same_sign_in(member: Member, watch: Watch) -> bool:
    return member.user is not None and member.user.get_session_auth_hash() == watch.session_hash
