"""Drawing one campaign's open screens, once for each audience."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.http import Http404
from django.template.loader import render_to_string

from .. import summons
from ..models import Campaign, Member
from ..prepared import prepared
from ..summons import Summons
from .feeds import Feeds
from .screens import ONLOOKER, Region, Scene, Screen, SignIn, Viewer, Watch
from .thrift import hold_still, state_of

BASE = "campaigns/base.html"
Versions = Mapping[Hashable, object]


class Seen(NamedTuple):
    """How far a stream has got."""

    number: int
    versions: Versions = {}


class Update(NamedTuple):
    number: int
    regions: Mapping[Hashable, str]
    versions: Versions = {}


def draw(campaign_id: int, seen: Mapping[Watch, Seen]) -> dict[Watch, Update]:
    """An update for each watch that is still allowed. One that is left out must be ended."""
    # The number is read before what it numbers, so a drawing is never older than it claims.
    if not (campaign := next(iter(_campaign(campaign_id)), None)):
        return {}
    members = _still_signed_in(campaign, {watch.sign_in for watch in seen if watch.sign_in})
    easel, number, updates = Easel(campaign), campaign.last_number, {}
    for watch, had in seen.items():
        member = members.get(watch.sign_in) if watch.sign_in else None
        if watch.sign_in and not member:
            continue
        with suppress(Http404, PermissionDenied):
            if had.number != number:
                regions = easel.page(watch.screen, member, had.versions)
                updates[watch] = Update(number, regions, easel.versions(watch.screen, member))
            else:
                versions = had.versions or easel.versions(watch.screen, member)
                updates[watch] = Update(number, {}, versions)
    # A page just opened is taken to show these versions, which holds if no tap came meanwhile.
    opened = [watch for watch in updates if seen[watch] == Seen(number)]
    if opened and [one.last_number for one in _campaign(campaign_id)] != [number]:
        updates |= dict.fromkeys(opened, Update(number, {}))
    return updates


def _still_signed_in(campaign: Campaign, sign_ins: Collection[SignIn]) -> dict[SignIn, Member]:
    if not sign_ins:
        return {}
    members = {member.pk: member for member in _members(campaign.pk)}
    alive = set(_unexpired(*{sign_in.session_key for sign_in in sign_ins}))
    return {
        sign_in: member
        for sign_in in sign_ins
        if sign_in.session_key in alive
        and (member := members.get(sign_in.member_id))
        and member.user
        and member.user.get_session_auth_hash() == sign_in.session_hash
    }


@prepared
def _campaign(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign_id, deleted_at=None)


@prepared
def _members(campaign_id: int) -> QuerySet[Member]:
    return Member.objects.present().filter(campaign=campaign_id).select_related("user")


@prepared
def _unexpired(*keys: str) -> QuerySet[Session, str]:
    return Session.objects.filter(expire_date__gt=Now(), pk__in=keys).values_list("pk", flat=True)


class Easel:
    """One moment of a campaign. Whatever two people would see alike is drawn once."""

    def __init__(self, campaign: Campaign) -> None:
        hold_still(campaign)
        self.campaign, self.feeds = campaign, Feeds(campaign)
        self._canvases: dict[tuple[Screen, Viewer], Canvas] = {}
        self._scenes: dict[Screen, Scene] = {}
        self._banners: dict[tuple[tuple[Summons, ...], str], str] = {}

    def versions(self, screen: Screen, member: Member | None) -> Versions:
        return self._canvas(screen, member).versions

    def page(self, screen: Screen, member: Member | None, had: Versions) -> dict[Hashable, str]:
        """With no member, it is for onlookers, who have no feed and no banners."""
        canvas = self._canvas(screen, member)
        drawn = dict(canvas.newer_than(had))
        if member and canvas.scene.framed:
            drawn["feed"] = self.feeds.drawn_for(member)
        if member:
            drawn["summons"] = self._banners_for(member, canvas.scene.tab)
        return drawn

    def _canvas(self, screen: Screen, member: Member | None) -> "Canvas":
        if screen not in self._scenes:
            self._scenes[screen] = screen.scene(self.campaign)
        scene = self._scenes[screen]
        viewer = scene.viewer(member) if member else ONLOOKER
        if (screen, viewer) not in self._canvases:
            self._canvases[screen, viewer] = Canvas(self.campaign, scene, viewer)
        return self._canvases[screen, viewer]

    def _banners_for(self, member: Member, tab: str) -> str:
        theirs = summons.meant_for(member, tab, self._summonses)
        alike = (theirs, tab if theirs else "")
        if alike not in self._banners:
            context = {"summonses": theirs, "tab": tab}
            self._banners[alike] = render_to_string(f"{BASE}#summons", context)
        return self._banners[alike]

    @cached_property
    def _summonses(self) -> list[Summons]:
        return summons.standing(self.campaign)


class Canvas:
    """One screen for one audience. A region is drawn when the first stream needs it."""

    def __init__(self, campaign: Campaign, scene: Scene, viewer: Viewer) -> None:
        self.campaign, self.scene, self.viewer = campaign, scene, viewer
        self._regions: dict[tuple[str, str, Hashable], Region]
        self._regions = {(BASE, "nav", None): Region("nav", scene.tab)} if scene.framed else {}
        for one in scene.regions:
            region = Region(one) if isinstance(one, str) else one
            self._regions[scene.template, region.partial, region.each] = region
        setting = (viewer, state_of(campaign, but=["last_number"]))
        self.versions: Versions = {
            name: (setting, region.version)
            for name, region in self._regions.items()
            if region.version is not None
        }
        self._drawn: dict[Hashable, str] = {}

    def newer_than(self, had: Versions) -> Iterator[tuple[Hashable, str]]:
        for name, region in self._regions.items():
            if name in had and had[name] == self.versions.get(name):
                continue
            if name not in self._drawn:
                context = {**self._context, **region.context}
                self._drawn[name] = render_to_string(f"{name[0]}#{region.partial}", context)
            yield name, self._drawn[name]

    @cached_property
    def _context(self) -> dict[str, Any]:
        return self.scene.context_for(self.campaign, self.viewer)
