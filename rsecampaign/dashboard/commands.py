"""The command box: whatever a member may do or open, found by its name."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from urllib.parse import urlencode

from django.urls import reverse

import sheets.games
from rsecampaign.campaigns import prompts
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prompts import Button
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.homebrew import reference
from rsecampaign.plans.display import PlanDisplay
from rsecampaign.plans.slots import session_slot, slot_of, tonight
from rsecampaign.rules.words import alphabetical
from rsecampaign.story.actions.endings import is_concluded
from rsecampaign.story.matching import Query
from sheets.screen import Shortcut
from ships.games import game_of, games_of

from .sessions import latest_session

MOST_FOUND = 12
LOOK_UP = Shortcut("Look up", "lookups-tray")
SHORTCUTS = [
    Shortcut("Quick fight", "quick-fight-tray"),
    Shortcut("Roll dice", "dice-tray"),
    Shortcut("Pay or loot", "pay-tray"),
    Shortcut("Hurt or heal", "health-tray"),
    Shortcut("Conditions", "conditions-tray"),
    Shortcut("New clock", "counters-tray"),
    Shortcut("Random tables", "tables-tray"),
    Shortcut("Show a picture or a page", "show-tray", on_screen=False),
    Shortcut("Put up a title card", "title-card-tray", on_screen=False),
    Shortcut("Say where the party is", "place-tray", on_screen=False),
    Shortcut("Make a page in the story", "new-page-tray", on_screen=False),
]
PAGES = {
    "Party": "party",
    "My sheet": "my-character",
    "Story": "story",
    "Cast": "cast",
    "Handouts": "handouts",
    "Charts": "glance",
    "Sessions": "sessions",
    "Next night: dates and calendar": "dates",
    "Log": "log",
    "Fight": "fight",
    "Rules": "rules",
    "People": "people",
    "Archive": "archive",
    "Files": "files",
    "Print": "print",
}
SHIP_PAGES = {"Ship": "my-post", "Hangar": "ships"}
REFEREES_PAGES = {
    "Referee's screen": "referee",
    "Plans": "plans",
    "Adventures": "adventures",
    "Homebrew": "homebrew",
    "Television": "television-setup",
}


def shortcuts(campaign: Campaign, *, on_screen_only: bool = False) -> list[Button]:
    own = (one for layer in games_of(campaign.game) for one in layer.screen.shortcuts)
    return [
        Button(one.route.replace(":", "-"), one.label, reverse(one.route, args=[campaign.pk]))
        for one in (LOOK_UP, *own, *SHORTCUTS)
        if one.on_screen or not on_screen_only
    ]


def find(member: Member, typed: str) -> list[Button]:
    """The best matches first. With nothing typed, what can be done now."""
    query = Query(typed)
    found = [*_actions(member), *_pages(member)]
    if query.words:
        found += [*_story(member), *_rules(member, query)]
        found = _ranked((one for one in found if query.matches(one.label)), typed)
    search = f"{reverse('search', args=[member.campaign_id])}?{urlencode({'q': typed})}"
    last = Button("", f"Search all text for “{typed}”" if typed else "Search", search, is_link=True)
    return [replace(one, key=str(n)) for n, one in enumerate([*found[:MOST_FOUND], last])]


def _ranked(found: Iterable[Button], typed: str) -> list[Button]:
    wanted = alphabetical(typed)

    def distance(button: Button) -> tuple[bool, bool, bool]:
        name = alphabetical(button.label)
        # Whoever types "Zhang" wants to read of him, and must not show him or fight him by it.
        unasked = button.fields is not None and not name.startswith(wanted.partition(" ")[0])
        return name != wanted, unasked, f" {wanted}" not in f" {name}"

    return sorted(found, key=distance)


def _actions(member: Member) -> Iterator[Button]:
    campaign = member.campaign
    for group in prompts.seen_by(member, prompts.active(campaign)):
        for button in (button for prompt in group.own for button in prompt.buttons):
            yield replace(button, primary=False, hint=button.hint or group.topic.title)
    if not member.is_referee:
        yield Button("", "Roll dice", reverse("dice-tray", args=[campaign.pk]))
        return
    yield from shortcuts(campaign)
    session, number = latest_session(campaign), tonight(campaign)
    if session and not session.ended_at:
        yield Button("", "End session", reverse("end-session-tray", args=[campaign.pk, number]))
    elif not is_concluded(campaign):
        yield Button(
            "", f"Start session {number}", reverse("start-session-tray", args=[campaign.pk])
        )
    for scene in PlanDisplay(campaign, session_slot(campaign, number)).scenes:
        for one in scene.buttons:
            if not (one.fault or scene.row.done or one.action.needs_recipient):
                address = reverse("press-button", args=[campaign.pk, one.row.pk])
                yield Button("", one.caption.label, address, {}, hint=scene.row.title)


def _pages(member: Member) -> Iterator[Button]:
    campaign = member.campaign
    pages = (REFEREES_PAGES if member.is_referee else {}) | PAGES
    if money := sheets.games.game_of(campaign).party_actions:
        pages |= dict.fromkeys([money.purse.tab, money.purse.ledger], "purse")
    for label, route in (pages | (SHIP_PAGES if game_of(campaign) else {})).items():
        yield Button("", label, reverse(route, args=[campaign.pk]), hint="Page", is_link=True)


def _story(member: Member) -> Iterator[Button]:
    """Pages of the story open in the tray, so that a referee need not leave the screen."""
    campaign = member.campaign
    chronicle = Chronicle(campaign, referee=member.is_referee)
    preview = reverse("link-preview", args=[campaign.pk])
    for page in chronicle.pages.values():
        address = f"{preview}?{urlencode({'at': page.get_absolute_url()})}"
        yield Button("", page.title, address, hint=page.get_kind_display())
    links = [
        *((one.name, one.get_absolute_url(), "Character") for one in chronicle.characters),
        *((ship.name, address, "Ship") for ship, address in chronicle.ships),
        *((str(one), one.address, "Session") for one in chronicle.episodes.values()),
    ]
    if member.is_referee:
        for scene in campaign.scenes.filter(deleted=False).select_related("serial").order_by("pk"):
            slot = slot_of(scene)
            links.append((scene.title, f"{slot.address}#scene-{scene.pk}", f"A scene of {slot}"))
    for label, address, hint in links:
        yield Button("", label, address, hint=hint, is_link=True)


def _rules(member: Member, query: Query) -> Iterator[Button]:
    for chapter in reference.chapters(member.campaign, referee=member.is_referee).values():
        for one in chapter.current:
            if query.matches(one.entry.name):
                address = reverse("rule-tray", args=[member.campaign_id, one.kind, one.entry.id])
                yield Button("", one.entry.name, address, hint=one.noun.capitalize())
