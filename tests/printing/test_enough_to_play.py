"""Whatever a sheet or a panel shows is in its printout, but for the words that work a screen."""

import re

import pytest

from rsecampaign.rules import lead_or_gold
from sheets.lead_or_gold.models import Fighter
from sheets.rocketship.models import Hero
from ships.lead_or_gold.models import Craft
from ships.rocketship.models import Vessel
from tests.support.homebrew import adopt, upload
from tests.support.markup import Html
from tests.support.renegades import FRIGATE, SLOOP, Crew
from tests.support.samples import BOOK
from tests.support.ships import Flight
from tests.support.table import Table
from tests.support.text import text_of

# A word belongs here only if a table with pencils has no use for it.
SCREEN_ONLY = {
    "hero": "cost full game house known levels nothing once past plain published rules skills "
    "stats story talents their times top tray twice",
    "ship": "all cannot change chart clear day do dock empty fire fits fly free hangar house land "
    "level load needed no none open panel read rest reveal roll scramble seat shift ships space "
    "star stations straight take teach them until voyage week work you",
    "fighter": "far known no nothing past so tale",
    "craft": "all delete hand made print refit",
}
DICE = [{"effect": "add-dice", "amount": 3}]


def missing(kind, paper, *screens):
    def words(page):
        tree = Html(page)
        # These teach the screen, or lead to the rules.
        for aid in tree.css(".first-hint, .terms"):
            aid.decompose()
        return set(re.findall(r"\w\w+|\d", text_of(tree.html).lower()))

    return set().union(*map(words, screens)) - words(paper) - set(SCREEN_ONLY[kind].split())


@pytest.mark.parametrize("kind", BOOK.classes)
def test_a_hero_of_every_class(table, kind):
    hero = table.recruit(table.ann, "Jo", kind=kind, level=10)
    worn = {"damage": 7, "non_lethal": 3, "logic_spent": 1, "complications": ["split-knuckles"]}
    Hero.objects.filter(pk=hero).update(**worn)
    screen, paper = (table.bob.reads(page, hero) for page in ("sheet", "print-sheet"))
    for line in table.bob.get("sheet", hero).context["shown"].shticks:
        if line.replaced:
            screen = re.sub(f'(?s)<li id="shtick-{line.shtick.id}".*?</li>', "", screen)
    assert missing("hero", paper, screen) == set()


def test_homebrew_says_what_it_does_and_when(table):
    hunter = {"id": "hunter", "name": "Hunter", "level": 1, "when": "against a beast"}
    soldier = BOOK.classes["soldier"].model_dump(mode="json")
    upload(
        table.referee,
        classes=[soldier | {"shticks": [hunter | {"effects": DICE}]}],
        equipment=[
            {"id": "salve", "name": "Salve", "heals": 7, "used_up": True},
            {"id": "charm", "name": "Charm", "text": "A rabbit's foot.", "effects": DICE},
        ],
    )
    adopt(table.referee)
    for name in ("Salve", "Charm"):
        table.ann.taps("add", table.joe, name=name, quantity=1)
    screen, paper = (text_of(table.ann.reads(page, table.joe)) for page in ("sheet", "print-sheet"))
    for shown in (screen, paper):
        assert "+3 white dice on any roll. Only against a beast." in shown
    assert "Salve It heals 7 life. Each use takes one." in paper
    assert "Charm A rabbit's foot. +3 white dice on any roll." in paper
    assert BOOK.equipment["healing-spray"].text in paper


def battered(table, packet):
    ship, design = Flight(table, packet), BOOK.packets[packet]
    Vessel.objects.filter(pk=ship.pk).update(
        damage=7,
        armor_used=2,
        fuel_used=1,
        velocity=2,
        rounds_used={weapon.id: 1 for weapon in design.weapons},
        damaged_surfaces=[0],
        offline=[design.systems[0].id],
        lost=[design.systems[-1].id],
        wear={design.parts[0].id: 2},
        berth="orbit",
        place="Vesta",
        recharge=5,
        upkeep_due=2,
    )
    table.referee.taps("vessels:load", ship, name="Widget", quantity=37, fitting="Zeiss", worn="on")
    return ship


@pytest.mark.parametrize("packet", BOOK.packets)
def test_every_ship_with_every_panel(table, packet):
    ship, rae = battered(table, packet), table.referee
    panels = [rae.reads("panel", ship, station.id) for station in BOOK.packets[packet].stations]
    for size in ("a4", "tabloid"):
        paper = rae.reads("print-other", "ship", ship, secrets="yes", paper=size)
        assert missing("ship", paper, rae.reads("overview", ship), *panels) == set()


def test_the_other_woman_is_printed_as_she_stands(table):
    ship, design = battered(table, "other-woman"), BOOK.packets["other-woman"]
    paper = text_of(table.ann.reads("print-other", "ship", ship))
    for words in (
        "Pilot Void Pilot or Atmo-Piloting Joe",
        f"Pool: {ship.aboard.places[0].seat.pool.value} dice",
        f"Structure {design.structure - 7} of {design.structure}",
        "each row lost harms a surface " + "× " * 7,
        f"{design.surfaces[0]} damaged",
        f"{design.parts[0].name} failed",
        "Vesta",
        "Widget × 37 worn Zeiss spare",
    ):
        assert words in paper
    new = text_of(table.ann.reads("print-other", "packet", "other-woman"))
    assert ("Position Date" in new, "The hold" in new, "Vesta" in new) == (True, True, False)


@pytest.fixture
def crew(db):
    return Crew(Table(lead_or_gold.GAME))


def test_a_lead_or_gold_character(crew):
    crew.attacks(crew.joe, crew.foe(), 0, 3, weapon=1)
    crew.settles()
    Fighter.objects.filter(pk=crew.joe).update(lasting=2, temporary=1)
    screen, paper = (crew.bob.reads(page, crew.table.joe) for page in ("sheet", "print-sheet"))
    assert missing("fighter", paper, screen) == set()
    assert f"Resist {crew.bob.get('sheet', crew.table.joe).context['shown'].resist}" in text_of(
        paper
    )


@pytest.mark.parametrize("design", [SLOOP, FRIGATE])
def test_a_lead_or_gold_ship(crew, design):
    ship = crew.launch("Gull", design, hands=2, crew_rank=4)
    crew.boards(crew.joe, ship, "pilot")
    Craft.objects.filter(pk=ship).update(damage=2, lost=[1, 1])
    assert crew.bob.url("print-other", "ship", ship) in crew.bob.reads("print")
    paper = crew.bob.reads("print-other", "ship", ship)
    assert missing("craft", paper, crew.bob.reads("crafts:ship", ship)) == set()
    assert f"Armor {design['armor'] - 1} of {design['armor']} ×" in text_of(paper)
