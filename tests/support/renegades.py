"""A Lead or Gold table, and its moves as requests. Joe and Sam are both Lord Dragon, armed."""

from rsecampaign.campaigns.models import Campaign
from sheets.lead_or_gold.models import Contest, Fighter
from sheets.lead_or_gold.roster import Roster
from ships.lead_or_gold.fleet import fleet_of
from tests.support.snapshots import snapshot

BLADE, PISTOL, FISTS = 0, 1, 2
PAPERS = {"shipwright": "The Harrows", "personality": "Eager"}
STRIKER = {"ship_class": "medium", "armor": 2, "speed": 3, **PAPERS}
STRIKER |= {"gun1-name": "Port", "gun1-firepower": 3, "gun2-name": "Bow", "gun2-firepower": 3}
SLOOP = STRIKER | {"speed": 2}
FRIGATE = {"ship_class": "super-heavy", "armor": 12, "speed": 6, "gun1-firepower": 12, **PAPERS}


class Crew:
    """`joe` and `sam` are fighters' ids here, where the table's are characters'."""

    def __init__(self, table):
        self.table, self.referee, self.ann, self.bob = table, table.referee, table.ann, table.bob
        self.joe, self.sam = (Fighter.objects.get(character=c).pk for c in (table.joe, table.sam))

    @property
    def roster(self):
        return Roster(Campaign.objects.get(pk=self.table.campaign.pk))

    def __getitem__(self, fighter_id):
        return self.roster.find(fighter_id)

    def keeper(self, fighter_id):
        return {self.joe: self.ann, self.sam: self.bob}.get(fighter_id, self.referee)

    @property
    def said(self):
        return self.table.last.text

    @property
    def contest(self):
        return Contest.objects.latest("pk")

    @property
    def up(self):
        return self.roster.fight.order.current

    def foe(self, name="Vane", virtues="Greed, Cunning, Fame", **figures):
        self.referee.taps("bring_on", name=name, virtues=virtues, **figures)
        return Fighter.objects.latest("pk").pk

    def fight(self, *fighters):
        self.referee.taps("gold:start", who=fighters)

    def rolls(self, who, ours, theirs=0, **form):
        form = {"words": "Difficult, Twisting, Narrow"} | form
        return self.keeper(who).taps("gold:roll", who, ours=ours, theirs=theirs, **form)

    def attacks(self, who, target, ours, theirs=0, weapon=BLADE, **form):
        return self.rolls(who, ours, theirs, deed="attack", against=target, weapon=weapon, **form)

    def answers(self, **form):
        contest = self.contest
        person = self.referee if contest.secret else self.keeper(getattr(contest.answerer, "pk", 0))
        return person.taps("answer", contest, stage=contest.stage, **form)

    def settles(self, choice="stand"):
        """Nobody expends or dodges."""
        while (stage := self.contest.stage) != "settled":
            self.answers(choice=choice if stage == "combo" else "")

    def dice(self, who, **form):
        """Ours and theirs, as the tray shows them."""
        form = {"words": "Difficult, Twisting, Narrow"} | form
        plan = self.keeper(who).get("gold:roll_tray", who, **form).context["plan"]
        return plan.ours.dice, plan.theirs.dice

    def launch(self, name, design, **more):
        self.referee.taps("build", name=name, override="yes", **design | more)
        return self.table.campaign.ships.latest("pk").pk

    def boards(self, who, ship, post):
        self.keeper(who).taps("crafts:board", ship, who=who, post=post)

    def deck(self, ship):
        return fleet_of(self.roster.campaign).find(ship)

    def areas(self, ship):
        hull = self.deck(ship).hull
        return hull.structure, [area.left for area in hull.areas]

    def shot(self, who, target, gun=2, **form):
        return {"deed": "gunnery", "who": who or "", "target": target, "area": gun, **form}

    def fires(self, who, ship, target, ours, theirs=0, **form):
        shot = self.shot(who, target, ours=ours, theirs=theirs, **form)
        return self.keeper(who).taps("crafts:roll", ship, **shot)


def refused(person, route, *args, **data):
    """The reason, having checked that nothing changed."""
    before = snapshot()
    reason = person.is_refused(route, *args, **data)
    assert snapshot() == before
    return reason
