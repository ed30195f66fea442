"""A live screen is a page whose named parts, its regions, are redrawn after every change."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.contrib.auth import HASH_SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from .. import summons
from ..access import as_referee
from ..models import Campaign, Member
from .feeds import feed, lines

WATCH_KEY = "rsecampaign.watch"


class Viewer(NamedTuple):
    """All that a region may know of who is looking, so that one drawing serves an audience."""

    referee: bool
    keeps: bool
    """May act for the screen's character: its player, or a referee."""
    lens: Any = None
    """Whatever else a screen tells its viewers apart by."""


ONLOOKER = Viewer(referee=False, keeps=False)


class Region(NamedTuple):
    """A partial that is drawn only for streams that have not had this version of it."""

    partial: str
    version: object = None
    """All that it shows, but the viewer and the campaign's row. With none, it is always drawn."""
    each: Hashable = None
    """For a partial that is drawn many times: which one this is."""
    context: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Scene:
    """What a screen shows at one moment."""

    template: str
    regions: Sequence[str | Region]
    """The names of the template's partials to keep current. Each has one root, with an id."""
    context: Callable[[Viewer], Mapping[str, Any]]
    tab: str = ""
    keeper_id: int | None = None
    referees_only: bool = False
    lens: Callable[[Member], Hashable] | None = None
    framed: bool = True
    """Whether the menu and the feed are kept current too."""

    def viewer(self, member: Member) -> Viewer:
        if self.referees_only:
            as_referee(member)
        keeps = member.is_referee or member.pk == self.keeper_id
        return Viewer(member.is_referee, keeps, self.lens(member) if self.lens else None)

    def context_for(self, campaign: Campaign, viewer: Viewer) -> dict[str, Any]:
        return {"campaign": campaign, "viewer": viewer, "tab": self.tab, **self.context(viewer)}


class Screen(NamedTuple):
    stage: Callable[..., Scene]
    arguments: tuple[Any, ...]

    def scene(self, campaign: Campaign) -> Scene:
        return self.stage(campaign, *self.arguments)


class SignIn(NamedTuple):
    member_id: int
    session_key: str
    session_hash: str


@dataclass(frozen=True, eq=False)
class Watch:
    """A request to be kept current. It is checked again before every update."""

    campaign_id: int
    screen: Screen
    sign_in: SignIn | None
    """With none, the screen's stage must check its own right to be shown."""


def show(
    request: HttpRequest, member: Member, stage: Callable[..., Scene], *arguments: Any
) -> HttpResponse:
    """Answer with the page or, given `?live=NUMBER`, leave word for `LiveStreams` to stream it."""
    campaign, screen = member.campaign, Screen(stage, arguments)
    scene = screen.scene(campaign)
    viewer = scene.viewer(member)
    if "live" in request.GET:
        session = request.session
        sign_in = SignIn(member.pk, session.session_key or "", session[HASH_SESSION_KEY])
        return _stream(request, Watch(campaign.pk, screen, sign_in))
    latest = feed(campaign, referee=viewer.referee, roller_id=member.pk)
    page = {
        "member": member,
        "live": True,
        "feed": lines(latest, referee=viewer.referee),
        "summonses": summons.meant_for(member, scene.tab, summons.standing(campaign)),
    }
    return render(request, scene.template, scene.context_for(campaign, viewer) | page)


def show_to_onlookers(
    request: HttpRequest, campaign: Campaign, stage: Callable[..., Scene], *arguments: Any
) -> HttpResponse:
    """As `show`, with nobody signed in. Streams end once `stage` raises `Missing`."""
    screen = Screen(stage, arguments)
    scene = screen.scene(campaign)
    if "live" in request.GET:
        return _stream(request, Watch(campaign.pk, screen, None))
    return render(request, scene.template, scene.context_for(campaign, ONLOOKER))


def _stream(request: HttpRequest, watch: Watch) -> HttpResponse:
    getattr(request, "scope", {})[WATCH_KEY] = (watch, request.GET["live"])
    return HttpResponse(status=204)


def show_still(
    request: HttpRequest, member: Member, template: str, context: Mapping[str, Any]
) -> HttpResponse:
    """A campaign page that is one long form, where nothing but the banners is redrawn."""
    viewer = Viewer(member.is_referee, keeps=True)
    banners = summons.meant_for(member, "", summons.standing(member.campaign))
    page = {"campaign": member.campaign, "member": member, "viewer": viewer, "summonses": banners}
    return render(request, template, {**page, **context})
