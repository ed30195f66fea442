"""Tables in play. A busy one has five phones, the referee's screen and the television."""

from itertools import cycle
from typing import NamedTuple

from rsecampaign.campaigns.models import TelevisionLink
from rsecampaign.rules import lead_or_gold
from sheets.rocketship.models import Fighter, Hero, Item
from ships.models import Ship
from tests.support.fights import Brawl

from .tables import Party

SEATS = ("pilot", "navigator", "dorsal-gunner", "belly-gunner", "engineer")


class Scene(NamedTuple):
    party: Party
    screens: list
    """Each viewer, with their page's address."""
    taps: cycle
    """The first player's, without end: an address and its fields."""
    shows: str
    """Markup that each tap must bring to the first screen."""


def _scene(party, pages, taps, shows):
    television = TelevisionLink.objects.create(campaign=party.campaign)
    screens = [(one, one.url(*page)) for one, page in zip(party.players, pages, strict=True)]
    screens.append((party.referee, party.referee.url("referee")))
    screens.append((party.referee, television.get_absolute_url()))
    player = party.players[0]
    return Scene(party, screens, cycle((player.url(*to), data) for to, data in taps), shows)


def spent_dice():
    """The six others are where a real table would be, which is on six different screens."""
    party = Party(6).grow_to(100)
    (player, *others), heroes = party.players, party.heroes
    pages = [(party.referee, "referee"), (others[0], "party"), (others[1], "sheet", heroes[0])]
    pages += [(one, "sheet", hero) for one, hero in zip(others[2:], heroes[3:], strict=True)]
    screens = [(person, person.url(*page)) for person, *page in pages]
    taps = cycle([(player.url("spend", heroes[0]), {"kind": "aggression"})])
    return Scene(party, screens, taps, 'class="pool"')


def ammo_marks():
    party = Party(5).grow_to(100)
    hero, gun = party.heroes[0], party.item(party.heroes[0], "revolver")
    Item.objects.filter(pk=gun.pk).update(spare=100_000)
    taps = [((route, hero), {"item": gun.pk}) for route in ["mark"] * gun.loaded + ["reload"]]
    return _scene(party, [("sheet", one) for one in party.heroes], taps, gun.name)


def dogfight():
    """Against three bogies. The pilot places a die, and lifts it again."""
    party = Party(5).grow_to(100)
    party.referee.taps("launch", packet="other-woman", name="Lark")
    ship = Ship.objects.latest("pk")
    for player, hero, seat in zip(party.players, party.heroes, SEATS, strict=True):
        player.taps("take_seat", ship, seat, hero=hero)
    party.referee.taps("scramble", ship)
    for _ in range(3):
        party.referee.taps("add_bogie", template="regular")
    taps = [(("move_die", ship, "pilot"), {way: "control"}) for way in ("place", "lift")]
    return _scene(party, [("panel", ship, seat) for seat in SEATS], taps, 'id="dock"')


def ground_fight(enemies):
    """Four heroes fight, and the fifth player watches. The first changes their target."""
    party = Party(5).grow_to(100)
    brawl = Brawl(party, enemies, who=party.heroes[:4])
    names = [hero.name for hero in Hero.objects.filter(pk__in=party.heroes[:4]).order_by("pk")]
    for name in names[1:]:
        brawl.shoot(name, "Thug 1")
    first, gun = brawl[names[0]].id, brawl.using(names[0], "revolver")
    foes = Fighter.objects.filter(fight=brawl.lineup.fight, hero=None)
    taps = [(("declare", first), {"move": gun, "target": foe.pk}) for foe in foes[:4]]
    return _scene(party, [("rocketship:fight",)] * 5, taps, f'id="fighter-{first}"')


def renegades(squads):
    """Against squads of six. The first player crosses off a virtue."""
    party = Party(5, game=lead_or_gold.GAME)
    for squad in range(squads):
        party.referee.taps(
            "bring_on", name=f"Guard {'ABCD'[squad]}", virtues="Duty, Grit", number=6
        )
    party.referee.taps("gold:start", who=[one.pk for one in party.campaign.fighters.all()])
    first = party.campaign.fighters.get(character=party.heroes[0]).pk
    taps = [(("gold:cross", first), {"value": "Duty", "on": "yes"})]
    return _scene(party, [("gold:fight",)] * 5, taps, f'id="card-{first}"')
