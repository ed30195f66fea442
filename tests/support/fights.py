"""A fight at the standing cast's table, with everyone reached by name."""

from rsecampaign.rules.rocketship.enemies import Figures
from rsecampaign.story.models import Page
from sheets.rocketship.fights.lineup import current_lineup
from sheets.rocketship.models import CastFigures


def villain(campaign, title="Khibor Zhang", *, hidden=False, **figures):
    page = Page.objects.create(campaign=campaign, kind="person", title=title, hidden=hidden)
    CastFigures.objects.create(page=page, values=Figures(**figures).model_dump(mode="json"))
    return page.pk


class Brawl:
    """Dock Thugs have 4 life and three dice, for 1 a success. Joe's revolver does 3."""

    def __init__(self, table, thugs=2, *, who=None, **options):
        self.table, self.referee = table, table.referee
        squad = {"enemy_1": "dock-thug", "number_1": thugs} if thugs else {}
        self.referee.taps("start_fight", who=who or [table.joe, table.sam], **squad | options)

    @property
    def lineup(self):
        return current_lineup(self.table.campaign)

    def __getitem__(self, name):
        return next(one for one in self.lineup.everyone if one.true_name.endswith(name))

    def using(self, name, equipment, deed="attack"):
        return f"{deed}.{self.table.item(self[name].hero.pk, equipment).pk}"

    def declare(self, name, move, target=None, *, by=None, **choices):
        aim = {"target": self[target].id} if target else {}
        (by or self.referee).taps("declare", self[name].id, move=move, **aim, **choices)

    def shoot(self, name, target, **choices):
        self.declare(name, self.using(name, "revolver"), target, **choices)

    def rolls(self, name, successes, **choices):
        return self.referee.taps("take_turn", self[name].id, successes=successes, **choices)

    def rule(self, name, ruling, **amount):
        self.referee.taps("rule_on_fighter", self[name].id, ruling=ruling, **amount)

    def step(self, *steps):
        for step in steps:
            self.referee.taps("step", step=step, moment=self.lineup.moment)

    def next_round(self):
        """Skipping whoever has not acted."""
        number = self.lineup.fight.round
        while (lineup := self.lineup).fight.round == number:
            self.step("lock" if lineup.declaring else "apply")

    def hit_by(self, name):
        return f"{self.lineup.fight.round}-{self[name].id}-0"

    def life(self, *names):
        return [self[name].health.life for name in names]

    @property
    def up_next(self):
        return [one.true_name for one in self.lineup.up_next]


def react(brawl, shtick, attacker="Thug 1", **data):
    hit = brawl.hit_by(attacker)
    return brawl.table.ann.post("react", brawl["Vet"].id, hit=hit, shtick=shtick, **data)


def under_attack(table, kind, level, *, at="Vet", thugs=1):
    """The first thug has rolled three successes at someone, and nothing is applied."""
    vet = table.recruit(table.ann, "Vet", level=level, kind=kind)
    brawl = Brawl(table, thugs + 1, who=[vet, table.sam])
    brawl.declare("Thug 1", "attack.0", at, kin="on")
    brawl.step("lock")
    brawl.rolls("Thug 1", 3)
    return brawl
