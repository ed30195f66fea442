"""A live screen is a page whose named parts, its regions, are redrawn after every change."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.contrib.auth import HASH_SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ..access import as_referee
from ..models import Campaign, Entry, Kind, Member

FEED_LENGTH = 12
WATCH_KEY = "rsecampaign.watch"


class Viewer(NamedTuple):
    """All that a region may know of who is looking, so that one drawing serves an audience."""

    referee: bool
    keeps: bool
    """May act for the screen's character: its player, or a referee."""
    lens: Any = None
    """Whatever else a screen tells its viewers apart by."""


@dataclass(frozen=True)
class Scene:
    """What a screen shows at one moment."""

    template: str
    regions: Sequence[str]
    """The names of the template's partials to keep current. Each has one root, with an id."""
    context: Callable[[Viewer], Mapping[str, Any]]
    tab: str = ""
    keeper_id: int | None = None
    referees_only: bool = False
    lens: Callable[[Member], Hashable] | None = None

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


@dataclass(frozen=True, eq=False)
class Watch:
    """A sign-in's request to be kept current. It is checked again before every update."""

    campaign_id: int
    member_id: int
    session_key: str
    session_hash: str
    screen: Screen


def feed(campaign: Campaign, *, referee: bool) -> list[Entry]:
    entries = campaign.entries.readable(by_referee=referee).exclude(kind=Kind.PANEL)
    return list(entries[:FEED_LENGTH])


def show(
    request: HttpRequest, member: Member, stage: Callable[..., Scene], *arguments: Any
) -> HttpResponse:
    """Answer with the page or, given `?live=NUMBER`, leave word for `LiveStreams` to stream it."""
    campaign, screen = member.campaign, Screen(stage, arguments)
    scene = screen.scene(campaign)
    viewer = scene.viewer(member)
    if "live" in request.GET:
        session = request.session
        watch = Watch(
            campaign.pk, member.pk, session.session_key or "", session[HASH_SESSION_KEY], screen
        )
        getattr(request, "scope", {})[WATCH_KEY] = (watch, request.GET["live"])
        return HttpResponse(status=204)
    page = {"member": member, "live": True, "feed": feed(campaign, referee=viewer.referee)}
    return render(request, scene.template, scene.context_for(campaign, viewer) | page)


def show_still(
    request: HttpRequest, member: Member, template: str, context: Mapping[str, Any]
) -> HttpResponse:
    """A campaign page that is one long form, which nothing should redraw."""
    viewer = Viewer(member.is_referee, keeps=True)
    page = {"campaign": member.campaign, "member": member, "viewer": viewer}
    return render(request, template, {**page, **context})
