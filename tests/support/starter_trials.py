"""The simulator's verdict on each fight of the built-in adventures, with their own heroes.

`.venv/bin/python -m tests.support.starter_trials` prints the figures that the manual gives.
"""

import os
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import mean

import django

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rsecampaign.settings")
    django.setup()

from rsecampaign.adventures.starters import starter
from rsecampaign.rules.danger import Effort
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.lead_or_gold import broadsides
from rsecampaign.rules.lead_or_gold import character_file as renegade_file
from rsecampaign.rules.lead_or_gold import skirmishes as melees
from rsecampaign.rules.lead_or_gold.fighters import Arm
from rsecampaign.rules.lead_or_gold.pack import UNARMED
from rsecampaign.rules.lead_or_gold.ships import Hull as Timbers
from rsecampaign.rules.rocketship import skirmishes
from rsecampaign.rules.rocketship.character_file import read_character
from rsecampaign.rules.rocketship.duels import Fresh, Loadout
from rsecampaign.rules.rocketship.rolls import Action
from rsecampaign.rules.rocketship.ships import sorties
from rsecampaign.rules.rocketship.ships.craft import Ship
from rsecampaign.rules.rocketship.ships.crewing import seating
from rsecampaign.rules.rocketship.ships.hull import Hull
from rsecampaign.rules.rocketship.ships.seats import Seat
from sheets.scene_buttons import for_party

SIZES = (2, 4, 6)


class Trials:
    """One adventure. Each kind of fight is a method, named as its button's kind."""

    def __init__(self, game):
        self.adventure = starter(game)
        self.book = self.adventure.book
        self.heroes = list(self.ready_made())

    def fights(self):
        """Each fight's scene and button, with the button that last handed over a ship."""
        ship = None
        for scene, buttons in zip(
            self.adventure.scenes, self.adventure.buttons.values(), strict=True
        ):
            for button in buttons:
                if button.kind == "ship":
                    ship = button
                elif button.starts:
                    yield scene.title, button, ship

    def parties(self, button, size):
        return list(combinations(self.heroes, 1 if button.kind == "duel" else size))

    def judge(self, button, ship, party, fights):
        return getattr(self, button.kind)(button, ship, party, Effort(fights, turns=None))

    def numbered(self, shelf, groups, party):
        plain = for_party(groups, len(party), room=24, fewest=0)
        return [shelf[group.id] for group in plain for _ in range(group.number)]

    def cast(self, numbers):
        return [self.adventure.figures[number] for number in numbers]


class HeroTrials(Trials):
    def ready_made(self):
        for hero in self.adventure.heroes:
            yield Fresh(
                self.book, read_character(self.book, Envelope(hero.document).body)[1].choices, 1
            )

    def fight(self, button, ship, party, effort):
        enemies = [one.figures for one in self.numbered(self.book.enemies, button.enemies, party)]
        enemies += self.cast(button.cast)
        allies = self.cast(button.allied_cast)
        if button.non_lethal:
            party = [self.unarmed(hero) for hero in party]
        return skirmishes.danger(
            party, enemies, allies=allies, surprise=button.surprise, effort=effort
        )

    def unarmed(self, hero):
        """Against foes who fight to subdue, fists are the move that a player is offered."""
        sheet = hero.sheet
        weapons = [item for item in sheet.gear if item.skill in self.book.skills]
        fists = [item for item in weapons if Action.with_weapon(sheet, item).tag == "unarmed"]
        return Loadout(replace(sheet, gear=fists), hero.kit, hero.health, hero.psyche)

    def dogfight(self, button, ship, party, effort):
        packets = [self.book.packets[ship.packet]]
        packets += [self.book.packets[ship.escort]] * (len(party) - len(packets[0].stations))
        sheets = [hero.sheet for hero in party]
        seated = {seat: sheets[who] for who, seat in seating(packets, sheets).items()}
        ships = [
            Ship(
                book=self.book,
                key=f"s{number}",
                name=packet.name,
                hull=Hull.new(packet),
                seats=[
                    Seat(one, seated[number, one.id], one.name)
                    for one in packet.stations
                    if (number, one.id) in seated
                ],
            )
            for number, packet in enumerate(packets)
        ]
        bogies = self.numbered(self.book.bogies, button.bogies, party)
        return sorties.danger(ships, bogies, effort=effort)


class RenegadeTrials(Trials):
    def ready_made(self):
        """Its own four, and then two of the rules', as a fifth and sixth player would choose."""
        for hero in self.adventure.heroes:
            body = Envelope(hero.document).body
            _, choices, standing = renegade_file.read_character(self.book, body)
            arms = [Arm(self.book.weapons[key]) for key in (*choices.weapons, UNARMED)]
            yield melees.Loadout(standing, arms)
        for key in ("molly-farthing", "brother-ansel-quill"):
            yield melees.Loadout.of(self.book, self.book.characters[key].figures)

    def _melee(self, party, foes, effort):
        armed = [melees.Loadout.of(self.book, one) for one in foes]
        return melees.danger(party, armed, effort=effort)

    def fight(self, button, ship, party, effort):
        foes = self.numbered(self.book.enemies, button.enemies, party)
        return self._melee(party, [*self.cast(button.cast), *foes], effort)

    def duel(self, button, ship, party, effort):
        return self._melee(party, self.cast([button.rival]), effort)

    def battle(self, button, ship, party, effort):
        crew = [one.standing for one in party]
        ours = broadsides.Sail(Timbers(self.book.ships[ship.plan]), crew, crew[0])
        designs = self.numbered(self.book.ships, button.enemies, party)
        theirs = [broadsides.Sail(Timbers(one)) for one in designs]
        return broadsides.danger([ours], theirs, effort=effort)


@cache
def trials(game):
    return {"rocketship-empires": HeroTrials, "lead-or-gold": RenegadeTrials}[game](game)


def main(fights=300):
    for game in ("rocketship-empires", "lead-or-gold"):
        tried = trials(game)
        for title, button, ship in tried.fights():
            cells = []
            for size in SIZES:
                parties = tried.parties(button, size)
                found = [tried.judge(button, ship, one, fights // len(parties)) for one in parties]
                won, down, rounds = (
                    float(mean(getattr(one, key) for one in found))
                    for key in ("won", "fallen", "rounds")
                )
                cells.append(f"{won:.0%}, {down:.1f}, {rounds:.0f}")
            print(f"| {title} | {button.kind} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
