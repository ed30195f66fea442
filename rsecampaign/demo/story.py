"""Tells the demo's story, a session at a time."""

from datetime import timedelta

from rsecampaign.campaigns.clock import set_clock
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.pictures import Pixels
from rsecampaign.campaigns.taps import tapping
from rsecampaign.campaigns.texts import version_of
from rsecampaign.portraits.models import style_of
from rsecampaign.story.actions import endings, pages, serials, sessions
from rsecampaign.story.models import LooseEnd, Page, PageKind
from sheets.games import game_of
from sheets.rocketship.actions import rolling

from . import story_text
from .party import Party
from .pictures import star_chart

BLANK = version_of("")


def write_page(referee: Member, part: story_text.Part, *, hidden: bool) -> Page:
    words = {"tagline": part.tagline, "text": part.text, "secret": part.secret}
    with tapping(referee) as tap:
        page = pages.new_page(
            tap, kind=part.kind, title=part.title, hidden=hidden, session_number=None, **words
        )
        if part.kind == PageKind.PERSON:
            game_of(tap.campaign).cast.create_figures(tap, page, part.template)
            page.portrait_parts = style_of(tap.campaign.game).for_name(part.title).model_dump()
            page.save(update_fields=["portrait_parts"])
        pages.announce(tap, page)
    return page


def write_up(referee: Member, number: int, **words: str) -> None:
    for field, text in words.items():
        with tapping(referee) as tap:
            sessions.write_recap(tap, number=number, field=field, text=text, version=BLANK)


class Story:
    def __init__(self, party: Party) -> None:
        self.party, self.referee = party, party.referee
        self.pages: dict[str, Page] = {}
        self.ends: dict[story_text.Thread, LooseEnd] = {}

    def prepare(self) -> None:
        for part in story_text.PARTS:
            page = self.pages[part.title] = write_page(self.referee, part, hidden=True)
            if part.title == story_text.CHART:
                with tapping(self.referee) as tap:
                    pages.set_picture(tap, page=page, pixels=Pixels(star_chart()))
        for title, (villain, featuring) in story_text.BILLS.items():
            with tapping(self.referee) as tap:
                serials.set_plan(
                    tap,
                    serial=self.pages[title],
                    opens_with=None,
                    episodes=None,
                    villain=self.pages[villain],
                    featuring=[self.pages[name] for name in featuring],
                )

    def tell(self, number: int) -> None:
        """Play the story's events for a session that has just started."""
        night = story_text.NIGHTS[number - 1]
        with tapping(self.referee) as tap:
            session = tap.campaign.sessions.get(number=number)
            sessions.set_dateline(tap, session, first_day=night.day, last_day=None)
            set_clock(tap, day=night.day + timedelta(days=1 if night.recap else 0), hour=8)
        for part in story_text.PARTS:
            if part.enters == number:
                with tapping(self.referee) as tap:
                    pages.set_hidden(tap, page=self.pages[part.title], hidden=False)
        self._twist(number)
        self._loose_ends(number)
        self._write_up(number, night)
        if number in story_text.ENDINGS:
            title, last_words = story_text.ENDINGS[number]
            with tapping(self.referee) as tap:
                endings.conclude_serial(tap, serial=self.pages[title], last_words=last_words)
        for place in night.logic:
            hero = self.party.hero(list(self.party.players)[place])
            if hero.psyche.left("logic"):
                with tapping(self.party.players[hero.pk]) as tap:
                    rolling.spend_die(tap, hero=hero, kind="logic")

    def _twist(self, number: int) -> None:
        with tapping(self.referee) as tap:
            if number == 3:
                pages.set_dead(tap, page=self.pages[story_text.ZEV], dead=True)
            elif number == 6:
                pages.reincarnate(tap, page=self.pages[story_text.ZEV])
            elif number == 7:
                pages.set_secret_out(tap, page=self.pages[story_text.VIZ], out=True)

    def _loose_ends(self, number: int) -> None:
        for thread in story_text.LOOSE_ENDS:
            if thread.raised == number:
                with tapping(self.referee) as tap:
                    self.ends[thread] = serials.add_loose_end(
                        tap,
                        serial=self.pages[thread.serial],
                        text=thread.text,
                        hidden=thread.hidden,
                    )
            elif thread.tied == number:
                with tapping(self.referee) as tap:
                    serials.set_tied(tap, end=self.ends[thread], tied=True)

    def _write_up(self, number: int, night: story_text.Night) -> None:
        words = {"text": night.recap} if night.recap else {"secret": story_text.PLANS}
        write_up(self.referee, number, title=night.title, **words)
        players = list(self.party.players.values())
        for place, written_in, shared, text in story_text.NOTES:
            if written_in == number:
                with tapping(players[place]) as tap:
                    sessions.write_note(tap, number=number, text=text, version=BLANK)
                with tapping(players[place]) as tap:
                    sessions.share_note(tap, number=number, shared=shared)
