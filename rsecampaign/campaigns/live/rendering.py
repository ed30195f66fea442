"""Rendering one campaign's open pages, once for each audience."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.db.models.functions import Now
from django.http import Http404
from django.template.loader import render_to_string

from .. import prompts
from ..models import Campaign, Member
from ..prepared import prepared
from .annotations import annotated
from .feeds import feeds_of
from .pages import ANONYMOUS, LivePage, PageLoader, Region, SignIn, Subscription, Viewer
from .render_cache import end_render, start_render, state_of

BASE = "campaigns/base.html"
Versions = Mapping[Hashable, object]


class StreamPosition(NamedTuple):
    """The log entry number and the region versions that a stream was last given."""

    number: int
    versions: Versions = {}


class Update(NamedTuple):
    number: int
    regions: Mapping[Hashable, str]
    versions: Versions = {}


def render_updates(
    campaign_id: int, seen: Mapping[Subscription, StreamPosition]
) -> dict[Subscription, Update]:
    """An update for each subscription that is still allowed. The caller must end the others."""
    # Read `last_number` first, so that the HTML is never older than its number.
    if not (campaign := next(iter(_campaign(campaign_id)), None)):
        return {}
    members = _still_signed_in(campaign, {one.sign_in for one in seen if one.sign_in})
    renderer, number, updates = CampaignRenderer(campaign), campaign.last_number, {}
    for subscription, had in seen.items():
        member = members.get(subscription.sign_in) if subscription.sign_in else None
        if subscription.sign_in and not member:
            continue
        with suppress(Http404, PermissionDenied):
            if had.number != number:
                regions = renderer.regions(subscription.loader, member, had.versions)
                versions = renderer.versions(subscription.loader, member)
                updates[subscription] = Update(number, regions, versions)
            else:
                versions = had.versions or renderer.versions(subscription.loader, member)
                updates[subscription] = Update(number, {}, versions)
    end_render(campaign)
    # A page just opened is taken to show these versions, which holds if no tap came meanwhile.
    opened = [one for one in updates if seen[one] == StreamPosition(number)]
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
    campaigns = Campaign.objects.filter(pk=campaign_id, deleted_at=None)
    return annotated(campaigns.select_related("showing", "veil", "schedule"))


@prepared
def _members(campaign_id: int) -> QuerySet[Member]:
    return Member.objects.present().filter(campaign=campaign_id).select_related("user")


@prepared
def _unexpired(*keys: str) -> QuerySet[Session, str]:
    return Session.objects.filter(expire_date__gt=Now(), pk__in=keys).values_list("pk", flat=True)


class SeenPrompts(NamedTuple):
    groups: tuple[prompts.Group, ...]
    version: object


class CampaignRenderer:
    """Renders a campaign's pages at one moment. HTML that people share is rendered once."""

    def __init__(self, campaign: Campaign) -> None:
        start_render(campaign)
        self.campaign = campaign
        self._renderers: dict[tuple[PageLoader, Viewer], PageRenderer] = {}
        self._pages: dict[PageLoader, LivePage] = {}
        self._prompts: dict[int, SeenPrompts] = {}
        self._prompts_html: dict[tuple[tuple[prompts.Group, ...], str], str] = {}
        self._showing_html: dict[bool, str] = {}
        is_up = campaign.shows_previously or (
            hasattr(campaign, "showing") and campaign.showing.page_id
        )
        # As a version. Whatever is up is drawn every time, since its page may have changed.
        self._showing = object() if is_up else "nothing"

    def versions(self, loader: PageLoader, member: Member | None) -> Versions:
        versions = self._renderer(loader, member).versions
        if not member:
            return versions
        return {**versions, "prompts": self._prompts_of(member).version, "showing": self._showing}

    def regions(
        self, loader: PageLoader, member: Member | None, had: Versions
    ) -> dict[Hashable, str]:
        """The HTML of regions newer than `had`. With no member, there is nothing of the frame."""
        renderer = self._renderer(loader, member)
        html = dict(renderer.newer_than(had))
        if member and renderer.page.framed:
            html["feed"] = feeds_of(self.campaign).html_for(member)
        if member:
            theirs = self._prompts_of(member)
            if had.get("prompts") != theirs.version:
                html["prompts"] = self._prompts_for(theirs.groups, renderer.page.tab)
            if had.get("showing") != self._showing:
                html["showing"] = self._showing_for(member)
        return html

    def _renderer(self, loader: PageLoader, member: Member | None) -> "PageRenderer":
        if loader not in self._pages:
            self._pages[loader] = loader.load(self.campaign)
        page = self._pages[loader]
        viewer = page.viewer(member) if member else ANONYMOUS
        if (loader, viewer) not in self._renderers:
            self._renderers[loader, viewer] = PageRenderer(self.campaign, page, viewer)
        return self._renderers[loader, viewer]

    def _prompts_of(self, member: Member) -> SeenPrompts:
        if member.pk not in self._prompts:
            groups = prompts.seen_by(member, prompts.active(self.campaign))
            self._prompts[member.pk] = SeenPrompts(groups, [group.version for group in groups])
        return self._prompts[member.pk]

    def _prompts_for(self, theirs: tuple[prompts.Group, ...], tab: str) -> str:
        alike = (theirs, tab if theirs else "")
        if alike not in self._prompts_html:
            context = {"prompts": theirs, "tab": tab}
            self._prompts_html[alike] = render_to_string(f"{BASE}#prompts", context)
        return self._prompts_html[alike]

    def _showing_for(self, member: Member) -> str:
        if (referee := member.is_referee) not in self._showing_html:
            context = {"campaign": self.campaign, "viewer": {"referee": referee}}
            self._showing_html[referee] = render_to_string("showing/shown.html", context)
        return self._showing_html[referee]


class PageRenderer:
    """Renders one page for one viewer, each region when a stream first needs it."""

    def __init__(self, campaign: Campaign, page: LivePage, viewer: Viewer) -> None:
        self.campaign, self.page, self.viewer = campaign, page, viewer
        self._regions: dict[tuple[str, str, Hashable], Region]
        self._regions = {(BASE, "nav", None): Region("nav", page.tab)} if page.framed else {}
        for one in page.regions:
            region = Region(one) if isinstance(one, str) else one
            self._regions[page.template, region.partial, region.each] = region
        setting = (viewer, state_of(campaign, but=["last_number"]))
        self._inner = [
            PageRenderer(campaign, replace(inner, framed=False), seen)
            for inner, seen in zip(page.inner, viewer.inner, strict=True)
        ]
        self.versions: dict[Hashable, object] = {
            name: (setting, region.version)
            for name, region in self._regions.items()
            if region.version is not None
        }
        for inner in self._inner:
            self.versions |= inner.versions
        self._html: dict[Hashable, str] = {}

    def newer_than(self, had: Versions) -> Iterator[tuple[Hashable, str]]:
        for name, region in self._regions.items():
            if name in had and had[name] == self.versions.get(name):
                continue
            if name not in self._html:
                context = {**self._context, **region.context}
                self._html[name] = render_to_string(f"{name[0]}#{region.partial}", context)
            yield name, self._html[name]
        for inner in self._inner:
            yield from inner.newer_than(had)

    @cached_property
    def _context(self) -> dict[str, Any]:
        return self.page.context_for(self.campaign, self.viewer)
