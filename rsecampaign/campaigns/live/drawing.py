"""Drawing one campaign's open screens, once for each audience."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.template.loader import render_to_string
from django.utils import timezone

from .. import summons
from ..models import Campaign, Member
from ..summons import Summons
from .feeds import Feeds
from .screens import ONLOOKER, Scene, Screen, SignIn, Viewer, Watch

BASE = "campaigns/base.html"


class Update(NamedTuple):
    number: int
    regions: Mapping[str, str]


def draw(campaign_id: int, seen: Mapping[Watch, int]) -> dict[Watch, Update]:
    """An update for each watch that is still allowed. One that is left out must be ended."""
    # The number is read before what it numbers, so a drawing is never older than it claims.
    campaign = Campaign.objects.filter(pk=campaign_id, deleted_at=None).first()
    if not campaign:
        return {}
    members = _still_signed_in(campaign, {watch.sign_in for watch in seen if watch.sign_in})
    easel, updates = Easel(campaign), {}
    for watch, number in seen.items():
        with suppress(Http404, PermissionDenied):
            if not watch.sign_in:
                regions = easel.regions(watch.screen, ONLOOKER)
            elif watch.sign_in not in members:
                continue
            elif number == campaign.last_number:
                regions = {}
            else:
                regions = easel.page(watch.screen, members[watch.sign_in])
            updates[watch] = Update(campaign.last_number, regions)
    return updates


def _still_signed_in(campaign: Campaign, sign_ins: Collection[SignIn]) -> dict[SignIn, Member]:
    members = campaign.members.present().select_related("user").in_bulk()
    keys = {sign_in.session_key for sign_in in sign_ins}
    sessions = Session.objects.filter(expire_date__gt=timezone.now(), pk__in=keys)
    alive = set(sessions.values_list("pk", flat=True))
    return {
        sign_in: member
        for sign_in in sign_ins
        if sign_in.session_key in alive
        and (member := members.get(sign_in.member_id))
        and member.user
        and member.user.get_session_auth_hash() == sign_in.session_hash
    }


class Easel:
    """One moment of a campaign. Whatever two people would see alike is drawn once."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.feeds = campaign, Feeds(campaign)
        self._scenes: dict[Screen, Scene] = {}
        self._regions: dict[tuple[Screen, Viewer], dict[str, str]] = {}
        self._banners: dict[tuple[tuple[Summons, ...], str], str] = {}

    def page(self, screen: Screen, member: Member) -> dict[str, str]:
        scene = self.scene(screen)
        drawn = self.regions(screen, scene.viewer(member))
        feed = {"feed": self.feeds.drawn_for(member)} if scene.framed else {}
        return drawn | feed | {"summons": self.banners(member, scene.tab)}

    def scene(self, screen: Screen) -> Scene:
        if screen not in self._scenes:
            self._scenes[screen] = screen.scene(self.campaign)
        return self._scenes[screen]

    def regions(self, screen: Screen, viewer: Viewer) -> dict[str, str]:
        if (screen, viewer) not in self._regions:
            scene = self.scene(screen)
            context = scene.context_for(self.campaign, viewer)
            names = [f"{BASE}#nav"] if scene.framed else []
            names += [f"{scene.template}#{region}" for region in scene.regions]
            self._regions[screen, viewer] = {n: render_to_string(n, context) for n in names}
        return self._regions[screen, viewer]

    def banners(self, member: Member, tab: str) -> str:
        theirs = summons.meant_for(member, tab, self._summonses)
        if (theirs, tab) not in self._banners:
            context = {"summonses": theirs, "tab": tab}
            self._banners[theirs, tab] = render_to_string(f"{BASE}#summons", context)
        return self._banners[theirs, tab]

    @cached_property
    def _summonses(self) -> list[Summons]:
        return summons.standing(self.campaign)
