"""What the demo's players wrote and starred."""

from rsecampaign.campaigns import stars
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import tapping
from rsecampaign.campaigns.texts import version_of
from rsecampaign.story import highlights
from rsecampaign.story.actions import pages, players, serials
from rsecampaign.story.models import Page, PageKind, PageNote
from sheets.games import game_of

from . import story_text
from .party import Party


def add_writing(party: Party) -> None:
    campaign, (first, second, *_) = party.referee.campaign, party.players.values()
    named = {page.title: page for page in campaign.pages.all()}
    add_page(
        first,
        PageKind.PERSON,
        "Old Mackie",
        "Sells air by the lungful on [[Ceres Station]].",
        "Sells air by the lungful on [[Ceres Station]], and saw who unloaded the rifles. "
        "It took all my [[Stealth]] to follow him home.",
        tagline="Knows every duct, and charges for each",
    )
    add_note(second, named[story_text.LIL], "She never asks where we are going. Why not?")
    with tapping(first) as tap:
        text = "Who is paying [[Old Mackie]] to keep quiet?"
        serials.add_loose_end(tap, serial=named[story_text.CLAW], text=text, hidden=False)
    star_best_rolls(second)
    for entry in campaign.entries.readable(by_referee=False).filter(
        text__startswith=story_text.ZEV
    ):
        with tapping(first) as tap:
            stars.set_starred(tap, number=entry.number, starred=True)


def add_page(player: Member, kind: str, title: str, draft: str, text: str, *, tagline: str) -> Page:
    """A player's page, with `draft` as its earlier version."""
    with tapping(player) as tap:
        page = pages.new_page(
            tap, kind=kind, title=title, hidden=False, tagline=tagline, text=draft
        )
        if kind == PageKind.PERSON:
            game_of(tap.campaign).cast.create_figures(tap, page, "")
        pages.announce(tap, page)
    with tapping(player) as tap:
        pages.write(tap, page=page, field="text", text=text, version=version_of(draft))
    return page


def add_note(player: Member, page: Page, text: str) -> None:
    with tapping(player) as tap:
        note = PageNote(page=page, author=player)
        players.write_note(tap, note=note, text=text, version=version_of(""))


def star_best_rolls(player: Member) -> None:
    logged = highlights.in_the_open(player.campaign.entries.all()).values_list("number", "rolls")
    for feat in highlights.best(highlights.throws(player.campaign.game, logged)):
        with tapping(player) as tap:
            stars.set_starred(tap, number=feat.number, starred=True)
