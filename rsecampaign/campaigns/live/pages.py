"""Live pages, whose regions (named template partials) are rendered again after every change."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.contrib.auth import HASH_SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from .. import prompts
from ..access import as_referee
from ..models import Campaign, Member
from .feeds import feed_context, feeds_of
from .render_cache import start_render

SUBSCRIPTION_KEY = "rsecampaign.live"


class Viewer(NamedTuple):
    """All that a region may know of who is looking. Equal viewers share one render."""

    referee: bool
    can_edit: bool
    """Whether they may act for the page's character, as its player or a referee."""
    variant: Any = None
    """The result of `LivePage.variant`, for pages that tell viewers apart further."""
    inner: tuple["Viewer", ...] = ()
    """The same person, as each of `LivePage.inner` sees them."""


ANONYMOUS = Viewer(referee=False, can_edit=False)


def player_id(member: Member) -> int | None:
    """A `variant` for pages that show each player things of their own. None for a referee."""
    return None if member.is_referee else member.pk


class Region(NamedTuple):
    """A template partial, rendered only for streams that lack its current version."""

    partial: str
    version: object = None
    """The data shown, apart from the viewer and the campaign's row. None means always render."""
    each: Hashable = None
    """Tells apart the copies of a partial that a page repeats."""
    context: Mapping[str, Any] = {}


@dataclass(frozen=True)
class LivePage:
    """A live page's template, regions and context at one moment."""

    template: str
    regions: Sequence[str | Region]
    """The names of the template's partials to keep current. Each has one root, with an id."""
    context: Callable[[Viewer], Mapping[str, Any]]
    tab: str = ""
    owner_id: int | None = None
    referees_only: bool = False
    variant: Callable[[Member], Hashable] | None = None
    framed: bool = True
    """Whether the menu and the feed are kept current too."""
    inner: Sequence["LivePage"] = ()
    """Other pages whose regions this one draws. They are kept current as on their own."""

    def viewer(self, member: Member) -> Viewer:
        if self.referees_only:
            as_referee(member)
        can_edit = member.is_referee or member.pk == self.owner_id
        variant = self.variant(member) if self.variant else None
        inner = tuple(page.viewer(member) for page in self.inner)
        return Viewer(member.is_referee, can_edit, variant, inner)

    def context_for(self, campaign: Campaign, viewer: Viewer) -> dict[str, Any]:
        return {"campaign": campaign, "viewer": viewer, "tab": self.tab, **self.context(viewer)}


class PageLoader(NamedTuple):
    function: Callable[..., LivePage]
    arguments: tuple[Any, ...]

    def load(self, campaign: Campaign) -> LivePage:
        return self.function(campaign, *self.arguments)


class SignIn(NamedTuple):
    member_id: int
    session_key: str
    session_hash: str


@dataclass(frozen=True, eq=False)
class Subscription:
    """A browser's request for a page's updates. It is authorized again before each one."""

    campaign_id: int
    loader: PageLoader
    sign_in: SignIn | None
    """None for a public page, whose loader must then check access itself."""


def render_live(
    request: HttpRequest, member: Member, load: Callable[..., LivePage], *arguments: Any
) -> HttpResponse:
    """Render the page or, given `?live=NUMBER`, hand the request to `LiveStreams` to stream."""
    campaign, loader = member.campaign, PageLoader(load, arguments)
    start_render(campaign)
    page = loader.load(campaign)
    viewer = page.viewer(member)
    if "live" in request.GET:
        session = request.session
        sign_in = SignIn(member.pk, session.session_key or "", session[HASH_SESSION_KEY])
        return _stream(request, Subscription(campaign.pk, loader, sign_in))
    latest = feeds_of(campaign).entries_for(member)
    frame = {
        "member": member,
        "live": True,
        **feed_context(latest, referee=viewer.referee),
        "prompts": prompts.seen_by(member, prompts.active(campaign)),
    }
    return render(request, page.template, page.context_for(campaign, viewer) | frame)


def render_public(
    request: HttpRequest, campaign: Campaign, load: Callable[..., LivePage], *arguments: Any
) -> HttpResponse:
    """As `render_live`, with nobody signed in. Streams end once `load` raises `NotFound`."""
    loader = PageLoader(load, arguments)
    start_render(campaign)
    page = loader.load(campaign)
    if "live" in request.GET:
        return _stream(request, Subscription(campaign.pk, loader, None))
    return render(request, page.template, page.context_for(campaign, ANONYMOUS))


def _stream(request: HttpRequest, subscription: Subscription) -> HttpResponse:
    getattr(request, "scope", {})[SUBSCRIPTION_KEY] = (subscription, request.GET["live"])
    return HttpResponse(status=204)


def render_static(
    request: HttpRequest, member: Member, template: str, context: Mapping[str, Any]
) -> HttpResponse:
    """Render a campaign page on which only the prompts are live, such as a long form."""
    viewer = Viewer(member.is_referee, can_edit=True)
    theirs = prompts.seen_by(member, prompts.active(member.campaign))
    frame = {"campaign": member.campaign, "member": member, "viewer": viewer, "prompts": theirs}
    return render(request, template, {**frame, **context})
