"""What is going on at the table: the scene, a fight, and rolls that await an answer."""

from django.db import models
from django.urls import reverse

from rsecampaign.campaigns.models import Campaign, Member, SeenBy
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.lead_or_gold.order import Order

from .fighters import Fighter


class SceneCount(Undoable):
    """The scene's number, as healing and repair are once a scene. With no row, it is 0."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    number = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Scene {self.number}"

    @property
    def subjects(self) -> tuple[str, ...]:
        return ("scene",)


class Turns(Undoable):
    """An `Order` as columns. The lists hold the ids of fighters, or of ships."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    over = models.BooleanField(default=False)
    round = models.PositiveIntegerField(default=0)
    line = models.JSONField(default=list)
    to_act = models.JSONField(default=list)
    waiting = models.JSONField(default=list)
    owing = models.JSONField(default=list)

    class Meta:
        abstract = True
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(over=False),
                name="%(app_label)s_one_%(class)s",
            )
        ]

    def __str__(self) -> str:
        return f"Round {self.round}"

    @property
    def subjects(self) -> tuple[str, ...]:
        # All share one subject, so that an old fight cannot reopen once the next has started.
        return (self._meta.label_lower,)

    @property
    def order(self) -> Order:
        return Order(
            tuple(self.line), tuple(self.to_act), self.round, tuple(self.waiting), tuple(self.owing)
        )

    @staticmethod
    def columns(order: Order) -> dict[str, object]:
        lists = ("line", "to_act", "waiting", "owing")
        return {"round": order.round} | {name: list(getattr(order, name)) for name in lists}


class Fight(Turns):
    pass


class Stage(models.TextChoices):
    ACTOR = "actor"
    OPPONENT = "opponent"
    # Back with the actor, to let it stand or sacrifice it.
    COMBO = "combo"
    SETTLED = "settled"


class Contest(Undoable):
    """A roll, kept from the throw until both sides have answered and it is settled."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="contests")
    roller = models.ForeignKey(Member, models.CASCADE, related_name="+", db_index=False)
    seen_by = models.CharField(max_length=10, choices=SeenBy)
    # Names a `Deed`, which alone reads `detail`.
    deed = models.CharField(max_length=20)
    detail = models.JSONField(default=dict)
    text = models.TextField()
    # An obstacle or a nameless crew has a name here, and no fighter.
    actor = models.ForeignKey(Fighter, models.CASCADE, null=True, related_name="+")
    opponent = models.ForeignKey(Fighter, models.CASCADE, null=True, related_name="+")
    actor_name = models.TextField()
    opponent_name = models.TextField(blank=True)

    needed = models.PositiveSmallIntegerField()
    dice = models.JSONField(default=list)
    rolled = models.PositiveSmallIntegerField()
    rolled_against = models.PositiveSmallIntegerField()
    expended = models.JSONField(default=list)
    expended_against = models.JSONField(default=list)
    escaped = models.BooleanField(default=False)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.ACTOR)
    outcome = models.TextField(blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["campaign"], condition=~models.Q(stage="settled"), name="open_contests"
            )
        ]

    def __str__(self) -> str:
        return self.text

    def get_absolute_url(self) -> str:
        return reverse("gold:contest", args=[self.campaign_id, self.pk])

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"contest:{self.pk}",)

    @property
    def ours(self) -> int:
        return self.rolled + len(self.expended)

    @property
    def theirs(self) -> int:
        return self.rolled_against + len(self.expended_against)

    @property
    def margin(self) -> int:
        return self.ours - self.theirs

    @property
    def winning(self) -> bool:
        return self.margin >= self.needed and not self.escaped

    @property
    def secret(self) -> bool:
        return self.seen_by != SeenBy.TABLE

    @property
    def is_aboard(self) -> bool:
        """Whether it is rolled for a ship."""
        return "ship" in self.detail

    @property
    def answerer(self) -> Fighter | None:
        return self.opponent if self.stage == Stage.OPPONENT else self.actor

    @property
    def answerer_name(self) -> str:
        return self.opponent_name if self.stage == Stage.OPPONENT else self.actor_name

    def visible_to(self, member: Member) -> bool:
        own = self.seen_by == SeenBy.ROLLER and self.roller_id == member.pk
        return member.is_referee or own or not self.secret
