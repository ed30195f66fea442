"""The demo's people, their heroes, and the sessions that they have played."""

import random
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from rsecampaign.accounts.models import User
from rsecampaign.campaigns import people
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import tapping
from rsecampaign.dashboard import sessions
from rsecampaign.rules.dice import seeded_dice
from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.choices import Choices
from rsecampaign.rules.rocketship.quick_build import quick_build, suggest_level
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from sheets.models import Fate
from sheets.rocketship import packs
from sheets.rocketship.actions import gear, growth, health, rolling, shticks
from sheets.rocketship.heroes import carried, find_hero
from sheets.rocketship.models import Hero, Item

PAST_SESSIONS = 7
# Each: the player, the hero, a background, stat bonuses, and the skills that get two points.
CAST = [
    (
        "Ada",
        "Hurricane Joe Walker",
        "Flew the mail out of Tulsa until a Martian bought the airline. Wants his own ship, "
        "and a word with Khibor Zhang.",
        "agility will",
        "brawl auto-weapons pistols rifles leadership atmo-piloting stealth space-suit",
    ),
    (
        "Ben",
        "Hank Calloway",
        "Shot the pips out of playing cards in a traveling show. Enlisted to see the stars, "
        "and has mostly seen cargo holds.",
        "agility perception",
        "pistols rifles gambling investigation drive acrobatics deception gunnery-auto",
    ),
    (
        "Cleo",
        "Sam Okonkwo",
        "Middleweight champion of the Lagos docks. She is looking for a brother who shipped "
        "out on a Red Martian transport.",
        "strength toughness",
        "brawl wrestling melee grenades intimidation-toughness medical motor-mechanic breakfall",
    ),
    (
        "Ben",
        "Corporal Pike",
        "Held the airlock at Ceres Station for eleven minutes, which was enough.",
        "toughness will",
        "rifles grenades demolitions explore space-suit climbing melee leadership",
    ),
]


class Party:
    def __init__(self) -> None:
        self.dice = seeded_dice(random.Random(1936))
        self.referee = people.make_campaign(
            user=User.objects.create_guest("Rae", is_demo=True, may_make_campaigns=True),
            name="The Claw of Khibor Zhang",
            game=GAME,
        )
        self.campaign = self.referee.campaign
        self.campaign.is_demo = True
        self.campaign.save(update_fields=["is_demo"])
        self.players: dict[int, Member] = {}

    def play(self, on_start: Callable[[int], None]) -> None:
        """Play every session, calling `on_start` with each one's number once it has started."""
        self.on_start = on_start
        joe, hank, sam, pike = self.recruit()
        for number in range(1, PAST_SESSIONS + 1):
            fates = dict.fromkeys([joe, sam], Fate.SURVIVED)
            if number <= 2:
                fates |= {pike: Fate.DIED if number == 2 else Fate.SURVIVED, hank: Fate.ABSENT}
            else:
                fates[hank] = Fate.SURVIVED
            self.past_session(number, fates)
            # Sam's player has not got round to the latest level.
            for hero_id in [joe, hank] if number == PAST_SESSIONS else [joe, hank, sam]:
                self.level_up(hero_id)
        ace, psi = self.ready_made("Dev", "flying-ace"), self.ready_made("Eli", "psi-warlock")
        self.crew = [ace, psi, joe, hank, sam]
        self.tonight(joe, hank, sam)

    def ready_made(self, player: str, class_id: str) -> int:
        user = User.objects.create_guest(player, is_demo=True)
        book = packs.rulebook_of(self.campaign)
        member = people.join(self.campaign.invitation, user=user)
        character_class = book.classes[class_id]
        past = character_class.ready_made
        assert past
        choices = quick_build(book, character_class, 3).but(languages=past.languages)
        with tapping(member) as tap:
            hero = growth.create_hero(
                tap, name=past.name, choices=choices, level=3, background=past.background
            )
        self.players[hero.character.pk] = member
        return hero.character.pk

    def hero(self, hero_id: int) -> Hero:
        return find_hero(self.campaign, hero_id)

    def item(self, hero_id: int, equipment_id: str) -> Item:
        return next(i for i in carried(self.hero(hero_id)) if i.equipment_id == equipment_id)

    def recruit(self) -> list[int]:
        members: dict[str, Member] = {}
        for player, name, background, bonuses, skills in CAST:
            if player not in members:
                user = User.objects.create_guest(player, is_demo=True)
                members[player] = people.join(self.campaign.invitation, user=user)
            choices = Choices(
                focus="body",
                class_id="soldier",
                stat_bonuses=tuple(bonuses.split()),
                skill_points=dict.fromkeys(skills.split(), 2),
                languages=("English",),
            )
            with tapping(members[player]) as tap:
                hero = growth.create_hero(tap, name=name, choices=choices, background=background)
            self.players[hero.pk] = members[player]
        return list(self.players)

    def start(self, number: int) -> None:
        played_on = timezone.localdate() - timedelta(weeks=PAST_SESSIONS + 1 - number)
        with tapping(self.referee) as tap:
            sessions.start_session(
                tap, number=number, played_on=played_on, fates={}, roller=self.dice
            )
        self.on_start(number)

    def past_session(self, number: int, fates: dict[int, Fate]) -> None:
        self.start(number)
        for hero_id, fate in fates.items():
            if fate != Fate.ABSENT:
                self.attack(hero_id, "fists", psyche_dice=2)
                self.attack(hero_id, "blade", psyche_dice=1)
        with tapping(self.referee) as tap:
            session = self.campaign.sessions.get(number=number)
            sessions.end_session(tap, session=session, fates=fates, roller=self.dice)

    def level_up(self, hero_id: int) -> None:
        hero = self.hero(hero_id)
        if hero.sheet.levels_pending:
            level = hero.sheet.level + 1
            choice = suggest_level(hero.book, hero.sheet.choices, level)
            with tapping(self.players[hero_id]) as tap:
                growth.choose_level(tap, hero=hero, level=level, choice=choice)

    def attack(self, hero_id: int, weapon: str, psyche_dice: int = 0, burst: bool = False) -> None:
        item = self.item(hero_id, weapon)
        hero, action = item.hero, Action.with_weapon(item.hero.sheet, item.equipment)
        wanted = Roll(action, Attempt(difficulty=5, psyche_dice=psyche_dice, burst=burst))
        attempt = wanted.within(hero.psyche.left("aggression")).attempt
        with tapping(self.players[hero_id]) as tap:
            rolling.roll(
                tap, hero=hero, action=action, attempt=attempt, weapon=item, dice=self.dice
            )

    def tonight(self, joe: int, hank: int, sam: int) -> None:
        self.start(PAST_SESSIONS + 1)
        with tapping(self.players[joe]) as tap:
            gear.add(tap, hero=self.hero(joe), name="Half of a Martian star chart", quantity=1)
        self.attack(hank, "revolver", psyche_dice=1)
        self.attack(sam, "grenade")
        for hero_id, points in ((sam, 11), (joe, 5)):
            with tapping(self.referee) as tap:
                health.hurt(tap, hero=self.hero(hero_id), points=points)
        with tapping(self.players[joe]) as tap:
            leader = self.hero(joe)
            shtick = shticks.usable_shtick(leader, "combat-leader")
            shticks.use(tap, hero=leader, shtick=shtick, ally=self.hero(sam), roller=self.dice)
        self.attack(hank, "revolver")
        self.attack(joe, "revolver")
        self.attack(joe, "submachine-gun", psyche_dice=1, burst=True)
