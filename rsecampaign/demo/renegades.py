"""The demo's second campaign: Lead or Gold, with a duel and a sea fight both under way."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone

from rsecampaign.accounts.models import User
from rsecampaign.adventures.adding import add_adventure
from rsecampaign.adventures.starters import starter
from rsecampaign.campaigns import people
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap, tapping
from rsecampaign.campaigns.texts import version_of
from rsecampaign.dashboard.sessions import start_session
from rsecampaign.rules.dice import seeded_dice
from rsecampaign.rules.lead_or_gold import GAME
from rsecampaign.rules.lead_or_gold.hands import Throw
from rsecampaign.rules.lead_or_gold.rolls import Attempt
from rsecampaign.rules.lead_or_gold.ships import FIRST_GUN
from rsecampaign.story.actions import pages, sessions
from sheets.lead_or_gold.actions import contests, foes, gear, turns, values
from sheets.lead_or_gold.cast import create_figures, figures_from
from sheets.lead_or_gold.deed import Plan
from sheets.lead_or_gold.deeds import Attack, Feat
from sheets.lead_or_gold.models import Stage
from sheets.lead_or_gold.roster import Roster
from ships.lead_or_gold.actions import battles, hulls, yard
from ships.lead_or_gold.deeds import Gunnery
from ships.lead_or_gold.fleet import Fleet

from . import plans
from .dates import add_proposed_dates
from .improvising import LEAD_OR_GOLD, improvise
from .maps import add_harbor
from .money import RENEGADES_BOOKS, keep_books
from .words import add_words
from .writing import add_note, add_page, star_best_rolls

CREW = {"Fay": "lord-dragon", "Gus": "molly-farthing", "Hana": "yeva-ironwake"}
STORY = [
    ("serial", "Letters of Marque", "A pardon, for the price of one sealed box.", ""),
    ("person", "Captain Vane", "Took the Admiralty's pardon first.", "corsair-captain"),
    ("person", "The Hollow Regent", "It is what speaks from the box.", "the-hollow-regent"),
    ("place", "Gallows Roads", "A free port, built of the ships that failed to take it.", ""),
]
RECAP = {
    "title": "The Sealed Box",
    "text": "The crew took an admiral's errand at [[Gallows Roads]], and Molly listened to the "
    "cargo. Lord Dragon left the harbormaster adrift in his own bathtub, and slept soundly. "
    "Now [[Captain Vane]] wants the box back.",
}


class Renegades:
    def __init__(self) -> None:
        self.dice = seeded_dice(random.Random(1718))
        self.referee = people.make_campaign(
            user=User.objects.create_guest("Rafe", is_demo=True, may_make_campaigns=True),
            name="The Hollow Crown",
            game=GAME,
        )
        self.campaign = self.referee.campaign
        self.campaign.is_demo = True
        self.campaign.save(update_fields=["is_demo"])
        self.players: dict[int, Member] = {}

    @contextmanager
    def acting(self, fighter_id: int = 0) -> Iterator[tuple[Tap, Roster]]:
        with tapping(self.players.get(fighter_id, self.referee)) as tap:
            yield tap, Roster(tap.campaign)

    def play(self) -> None:
        dragon, molly, yeva = (self.recruit(*pair) for pair in CREW.items())
        with self.acting(dragon) as (tap, roster):
            gear.take(tap, fighter=roster.find(dragon), weapon_id="large-blade")
        self.start(1)
        with self.acting() as (tap, roster):
            values.give_flaw(tap, fighter=roster.find(dragon), word="Ruthlessness")
        self.tell()
        with self.acting() as (tap, _):
            add_adventure(tap, adventure=starter(GAME))
        self.start(2)
        plans.prepare(self.referee, plans.RENEGADES)
        add_harbor(self.referee)
        add_words(
            self.referee,
            line="We sail with the tide, paid or not.",
            note="I count the guards on the quay.",
            answer="Six, and one of them knows your face.",
        )
        add_proposed_dates(self.referee)
        with self.acting(molly) as (tap, roster):
            plan = Feat().against_obstacle(
                roster.find(molly), "Difficult, Twisting, Narrow", Attempt(key="Panache")
            )
            self.throw(tap, roster, plan, "665321542")
        self.settle(expend=["Fortune"])
        self.write(self.players[molly])
        self.sea_fight(molly, [dragon, yeva])
        improvise(self.referee, LEAD_OR_GOLD)
        keep_books(self.referee, RENEGADES_BOOKS)
        self.duel(dragon, molly, yeva)

    def recruit(self, player: str, ready_id: str) -> int:
        user = User.objects.create_guest(player, is_demo=True)
        member = people.join(self.campaign.invitation, user=user)
        with tapping(member) as tap:
            ready = Roster(tap.campaign).book.characters[ready_id]
            fighter = values.create(tap, name=ready.name, choices=ready, background=ready.text)
        self.players[fighter.pk] = member
        return fighter.pk

    def start(self, number: int) -> None:
        played_on = timezone.localdate() - timedelta(weeks=2 - number)
        with self.acting() as (tap, _):
            start_session(tap, number=number, played_on=played_on, fates={}, roller=self.dice)

    def tell(self) -> None:
        for kind, title, tagline, template in STORY:
            with self.acting() as (tap, _):
                hidden = template == "the-hollow-regent"
                page = pages.new_page(tap, kind=kind, title=title, hidden=hidden, tagline=tagline)
                if template:
                    create_figures(tap, page, template)
                pages.announce(tap, page)
        for field, text in RECAP.items():
            with self.acting() as (tap, _):
                sessions.write_recap(tap, number=1, field=field, text=text, version=version_of(""))

    def write(self, player: Member) -> None:
        draft = "A tavern in [[Gallows Roads]]."
        text = f"{draft} Leave your [[Large Blade]] at the door, or buy a round."
        add_page(player, "place", "The Drowned Bell", draft, text, tagline="It rings at high tide")
        vane = self.campaign.pages.get(title="Captain Vane")
        add_note(player, vane, "He knew what was in the box before we did.")
        star_best_rolls(player)

    def throw(self, tap: Tap, roster: Roster, plan: Plan, faces: str) -> None:
        """Roll a contest with scripted dice, one for each digit of `faces`."""
        waiting = iter(map(int, faces))
        throw = Throw(lambda number: [next(waiting) for _ in range(number)])
        contests.roll(tap, roster, plan, throw)

    def settle(self, *, expend: Sequence[str] = (), choice: str = contests.STAND) -> None:
        """Answer every open contest. The actor expends `expend`, and the other side nothing."""
        while unsettled := Roster(self.campaign).contests:
            with self.acting(getattr(unsettled[0].answerer, "pk", 0)) as (tap, roster):
                contest = roster.contests[0]
                contests.answer(
                    tap,
                    roster,
                    contest,
                    stage=contest.stage,
                    throw=Throw(self.dice),
                    expend=expend if contest.stage == Stage.ACTOR else (),
                    choice=choice if contest.stage == Stage.COMBO else "",
                )

    def launch(self, name: str, plan_id: str, *, hostile: bool = False) -> int:
        with self.acting() as (tap, roster):
            design = roster.book.ships[plan_id]
            tap.overriding = True
            return yard.build(tap, name=name, design=design, hostile=hostile).ship_id

    def sea_fight(self, pilot: int, gunners: Sequence[int]) -> None:
        ours = self.launch("Second Thoughts", "corsair-brig")
        theirs = self.launch("Fleet Striker", "fleet-striker", hostile=True)
        self.launch("The Queen's Displeasure", "crown-frigate", hostile=True)
        for who in (pilot, *gunners):
            with self.acting(who) as (tap, roster):
                fleet, post = Fleet(roster), "pilot" if who == pilot else "crew"
                yard.board(tap, fleet, deck=fleet.find(ours), fighter=roster.find(who), post=post)
        with self.acting() as (tap, roster):
            fleet = Fleet(roster)
            decks = [fleet.find(ours), fleet.find(theirs)]
            battles.start(tap, fleet, decks=decks, reduced=False, roller=self.dice)
        with self.acting(gunners[-1]) as (tap, roster):
            fleet, gunner = Fleet(roster), roster.find(gunners[-1])
            plan = Gunnery().plan(
                fleet.find(ours), FIRST_GUN, gunner, fleet.find(theirs), Attempt(key="Vengeance")
            )
            self.throw(tap, roster, plan, "66554231143221")
        self.settle()
        with self.acting() as (tap, roster):
            hulls.place(tap, deck=Fleet(roster).find(theirs), points=[1, 0, 3, 0])

    def duel(self, dragon: int, *friends: int) -> None:
        with self.acting() as (tap, roster):
            figures = figures_from(roster.book.enemies["corsair-captain"])
            vane = self.campaign.pages.get(title="Captain Vane")
            (captain,) = foes.bring_on(tap, roster, name=vane.title, figures=figures, page=vane)
        with self.acting() as (tap, roster):
            figures = figures_from(roster.book.enemies["fleet-marine"])
            foes.bring_on(tap, roster, name="Fleet Marine", figures=figures)
        with self.acting() as (tap, roster):
            plan = Attack().plan(roster.find(captain.pk), 1, roster.find(dragon), Attempt())
            self.throw(tap, roster, plan, "65432211542211")
        self.settle()
        with self.acting() as (tap, roster):
            turns.start(tap, roster, fighters=roster.in_play, roller=self.dice)
