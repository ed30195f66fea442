"""The built-in adventures, played through the real routes with their own heroes."""

import re
from types import SimpleNamespace

import pytest

from rsecampaign.adventures.adding import add_adventure
from rsecampaign.adventures.heroes import make_character
from rsecampaign.adventures.starters import starter
from rsecampaign.campaigns import people
from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.campaigns.taps import tapping
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.chronicle.names import unwritten
from rsecampaign.plans.buttons import action_of
from rsecampaign.rules import dice
from rsecampaign.rules.games import RULES
from rsecampaign.story.actions import pages
from sheets.rocketship.heroes import find_hero
from ships.rocketship.fleet import Fleet
from tests.support.table import Person, new_campaign

ROCKETSHIP, GOLD = "rocketship-empires", "lead-or-gold"


class Night:
    """A campaign with its starter revealed, and one player who has some of its heroes."""

    def __init__(self, game, heroes):
        self.referee = Person("Rae", may_make_campaigns=True)
        campaign = new_campaign(self.referee, "First night", game)
        self.player = Person("Ann", campaign=campaign)
        people.join(campaign.invitation, user=self.player.user)
        with tapping(self.referee.member) as tap:
            self.serial = add_adventure(tap, adventure=starter(game))
            tap.next_entry()
            pages.set_hidden(tap, page=self.serial, hidden=False)
        self.party = []
        for hero in list(self.serial.ready_made_heroes.order_by("pk"))[heroes]:
            with tapping(self.referee.member) as tap:
                self.party.append(make_character(tap, hero=hero, player=self.player.member))
                tap.log(Kind.PLAY, f"{hero} joins")

    @property
    def campaign(self):
        return Campaign.objects.get(pk=self.referee.campaign.pk)

    def scenes(self, **which):
        return self.campaign.scenes.filter(**which).order_by("number", "position")

    def label(self, button):
        return action_of(self.campaign, button).caption(self.campaign).label

    def press(self, scene, label):
        buttons = self.scenes(title=scene).get().buttons.order_by("pk")
        button = next(one for one in buttons if self.label(one).startswith(label))
        self.referee.taps("press-button", button)


def is_named_in(notes, label):
    """Fights go by their first word, since their numbers vary."""
    bold = [" ".join(words.split()) for words in re.findall(r"\*\*(.+?)\*\*", notes, re.DOTALL)]
    first = label.split()[0]
    return (first if first in ("Fight", "Dogfight", "Battle") else label) in bold


@pytest.mark.parametrize(("game", "heroes"), [(ROCKETSHIP, slice(6)), (GOLD, slice(4))])
def test_every_button_is_named_in_its_notes_and_works_when_its_scene_comes(db, game, heroes):
    night = Night(game, heroes)
    pressed = 0
    for number in range(1, len(starter(game).file.episodes) + 1):
        night.referee.taps("start-session", number)
        assert night.scenes(number=number).first().title in night.referee.reads("referee")
        for scene in night.scenes(number=number):
            for button in scene.buttons.order_by("pk"):
                action, label = action_of(night.campaign, button), night.label(button)
                assert is_named_in(scene.notes, label), (scene.title, label)
                before = night.campaign.last_number
                night.referee.taps("press-button", button, who=night.party[-1].pk)
                pressed += 1
                assert night.campaign.last_number == before + 1
                if action.starts:
                    assert fight_under_way(night.campaign).name == action.starts
                    night.referee.taps("undo", before + 1)
        night.referee.taps("end-session", number)
    assert pressed == sum(map(len, starter(game).buttons.values()))
    if game == ROCKETSHIP:
        sheets = [find_hero(night.campaign, one.pk).sheet for one in night.party]
        assert all(sheet.levels_pending for sheet in sheets)


@pytest.mark.parametrize("face", [1, 5])
def test_the_two_least_nautical_heroes_reach_the_roads_whatever_the_dice(db, monkeypatch, face):
    monkeypatch.setattr(dice, "secrets", SimpleNamespace(randbelow=lambda sides: face - 1))
    night = Night(ROCKETSHIP, slice(1, 4, 2))
    night.press("Tuesday's Child", "All aboard")
    taps = []

    def fly():
        legs = ("Engage", "Jump", "Roll upkeep", "Take her in")
        while leg := next((one for one in legs if one in night.player.offered()), None):
            night.player.presses(leg)
            taps.append(leg)

    night.press("Down the well", "Set a course")
    fly()
    assert Fleet(night.campaign).ships[0].where.star == "alpha-centauri"
    night.press("A town made of shipwrecks", "Set a course")
    fly()
    if face == 1:
        night.press("A town made of shipwrecks", "Tow")
    else:
        assert taps == ["Engage", "Jump", "Roll upkeep", "Engage", "Take her in"]
    assert str(Fleet(night.campaign).ships[0].where) == "Docked in port, Toliman Roads"


def test_only_the_doctor_can_read_the_stolen_fighters(db):
    night = Night(ROCKETSHIP, slice(6))
    night.press("Nothing is in English", "All aboard")
    ships = Fleet(night.campaign).ships
    assert [len(one.crew) for one in ships] == [1] * 6
    readers = [one.crew[0].name for one in ships if not one.mysteries_of(one.crew[0])]
    assert readers == ["Dr. Ilse Morgenstern"]


def test_the_heroes_are_whole_and_take_the_seats_that_their_pitches_promise(db):
    night = Night(ROCKETSHIP, slice(6))
    sheets = [find_hero(night.campaign, one.pk).sheet for one in night.party]
    assert len({sheet.choices.class_id for sheet in sheets}) == 6
    for sheet in sheets:
        assert (sheet.level, list(sheet.warnings)) == (1, [])
        for skill in ("void-pilot", "gunnery-auto", "astrogation", "ship-repair"):
            assert sheet.skill(skill).value
    for one in night.party:
        assert not re.search("Choose a|to choose", night.player.reads(one.get_absolute_url()))
    night.press("Tuesday's Child", "All aboard")
    seats = {place.key: place.hero.name for place in Fleet(night.campaign).ships[0].places}
    assert [seats[key] for key in ("pilot", "navigator", "engineer")] == [
        "Billie Thibodeaux",
        "Ravi Menon",
        "Dr. Ilse Morgenstern",
    ]


@pytest.mark.parametrize("game", RULES)
def test_every_link_leads_somewhere(db, game):
    night, file = Night(game, slice(0)), starter(game).file
    texts = [text for page in night.campaign.pages.all() for text in (page.text, page.secret)]
    texts += [text for scene in night.scenes() for text in (scene.read_aloud, scene.notes)]
    texts += [episode.notes for episode in file.episodes]
    assert sum(text.count("[[") for text in texts) > 5
    assert unwritten(Chronicle(night.campaign, referee=True).links, *texts) == []
