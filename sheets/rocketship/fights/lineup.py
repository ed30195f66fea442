"""The fight that is on and everyone in it, fetched in a few queries however many they are."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache, partial

from django.core.exceptions import PermissionDenied
from django.db.models import JSONField, OuterRef, QuerySet, Subquery

from rsecampaign.campaigns.live.annotations import Has
from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import conditions
from rsecampaign.rules.rocketship.enemies import Figures
from rsecampaign.rules.rocketship.fights import Hit, Move, tier_name, tier_of
from rsecampaign.rules.rocketship.life import Health
from rsecampaign.rules.rocketship.pools import HUMAN
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.web.errors import NotFound
from sheets.access import check_can_edit
from sheets.conditions import Bearer

from ..display import party, with_items
from ..heroes import heroes_with_ids
from ..models import CastFigures, Fight, Fighter, Hero, Item
from ..models.fights import Side, Turn
from ..models.heroes import health_columns
from ..packs import rulebook_of

HAS_FIGHT = Has(Fight.objects.filter(over=False))
# Most of a fight's enemies are alike.
_figures = lru_cache(maxsize=64)(Figures.model_validate_json)


@dataclass(eq=False)
class Combatant:
    """A fighter: a hero, or an extra (anyone whom the referee plays, on either side)."""

    row: Fighter
    fight: Fight
    hero: Hero | None = None
    items: Mapping[str, Item] = field(default_factory=dict)
    alias: str = ""
    """What players call one of the cast whom they do not know."""

    @property
    def id(self) -> int:
        return self.row.pk

    @property
    def true_name(self) -> str:
        if self.hero:
            return self.hero.name
        return self.row.page.title if self.row.page else self.row.name or self.alias

    @property
    def public_name(self) -> str:
        return self.alias or self.true_name

    def name(self, *, referee: bool) -> str:
        return self.true_name if referee else self.public_name

    @cached_property
    def figures(self) -> Figures:
        return _figures(json.dumps(self.row.cast_figures or self.row.figures))

    @property
    def bearer(self) -> Bearer:
        if self.hero:
            return self.hero.bearer
        feels = partial(conditions.sways, kinds=("add-dice", "shift-target", "multiplier"))
        key = f"enemy.{self.id}"
        return Bearer.of(self.row, key, self.public_name, true_name=self.true_name, feels=feels)

    def sway(self, tag: str | None = None) -> conditions.Sway:
        """What an extra's conditions do to an attack of this kind, or to any other roll."""
        return conditions.sway(conditions.read(self.row.conditions), tag)

    @property
    def to_hit(self) -> int:
        return HUMAN if self.hero else self.figures.to_hit

    @property
    def health(self) -> Health:
        if self.hero:
            return self.hero.health
        return Health(self.figures.life, self.row.damage, self.row.non_lethal)

    def set_health(self, tap: Tap, health: Health) -> None:
        if self.hero:
            tap.change(self.hero, **health_columns(health))
        else:
            tap.change(self.row, damage=health.damage, non_lethal=health.non_lethal)

    @property
    def present(self) -> bool:
        return not self.row.has_left and (not self.hero or self.hero.character.in_play)

    @property
    def standing(self) -> bool:
        wounded = self.hero or self.row
        return self.present and not ((wounded.damage or wounded.non_lethal) and self.health.state)

    @property
    def able(self) -> bool:
        return self.standing and self.row.wakes_in <= self.fight.round

    @property
    def tier(self) -> int:
        return tier_of(self.row.edge, surprise=self.row.side == self.fight.surprise)

    @property
    def move(self) -> Move | None:
        return Move(**self.row.move) if self.row.move else None

    @property
    def last_move(self) -> Move | None:
        return Move(**self.row.last_move) if self.row.last_move else None

    @property
    def on_half_action(self) -> bool:
        return self.row.turn == Turn.HALF

    @property
    def has_acted(self) -> bool:
        return self.row.turn in (Turn.DONE, Turn.RUNG)

    def check_can_act(self) -> None:
        if not self.able:
            raise Refusal(f"{self.public_name} is out of the action.")
        if self.has_acted:
            raise Refusal(f"{self.public_name} has already acted in this round.")

    @property
    def yet_to_act(self) -> bool:
        return self.able and self.row.turn != Turn.DONE

    @property
    def is_up_next(self) -> bool:
        """Whether the fighter's tier has come, and they have something left to do."""
        return self.yet_to_act and self.fight.tier is not None and self.tier >= self.fight.tier

    @property
    def hits(self) -> list[Hit]:
        return [Hit(**hit) for hit in self.row.hits]

    def set_hits(self, tap: Tap, hits: Sequence[Hit]) -> None:
        tap.change(self.row, hits=[asdict(hit) for hit in hits])

    def is_against(self, other: "Combatant") -> bool:
        return other.row.side != self.row.side and other.standing

    def is_played_by(self, member_id: int | None) -> bool:
        return bool(self.hero and self.hero.character.player_id == member_id)


@dataclass(frozen=True)
class Lineup:
    fight: Fight
    everyone: list[Combatant]
    book: Rulebook
    campaign: Campaign

    @property
    def declaring(self) -> bool:
        return self.fight.tier is None

    @property
    def phase(self) -> str:
        if self.decided:
            return self.verdict
        tier = self.fight.tier
        return "Declare and bid" if tier is None else f"{tier_name(tier)} acts"

    @property
    def moment(self) -> str:
        """The fight, round and tier as a token. A step sends it, so that a late one is refused."""
        return f"{self.fight.pk}-{self.fight.round}-{self.fight.tier}"

    @property
    def rows(self) -> list[Undoable]:
        return [self.fight, *(one.row for one in self.everyone)]

    @property
    def decided(self) -> bool:
        return not all(
            any(o.standing for o in self.everyone if o.row.side == s) for s in Side.values
        )

    @property
    def verdict(self) -> str:
        """Who has won, once only one side is standing."""
        sides = {one.row.side for one in self.everyone if one.standing}
        if not sides:
            return "Nobody is left standing"
        if len({one.row.side for one in self.everyone}) < 2:
            return "There is nobody to fight"
        return "The party has won" if Side.PARTY in sides else "The enemy has won"

    @property
    def up_next(self) -> list[Combatant]:
        return [one for one in self.everyone if one.is_up_next]

    def get(self, fighter_id: int | None) -> Combatant | None:
        return self._by_id.get(fighter_id)

    @cached_property
    def _by_id(self) -> dict[int | None, Combatant]:
        return {one.id: one for one in self.everyone}

    def find(self, fighter_id: int) -> Combatant:
        if one := self.get(fighter_id):
            return one
        raise NotFound("There is no such fighter in this fight.")

    def played(self, member: Member, fighter_id: int) -> Combatant:
        one = self.find(fighter_id)
        if one.hero:
            check_can_edit(member, one.hero.character)
        elif not member.is_referee:
            raise PermissionDenied(f"Only a referee can act for {one.public_name}.")
        return one

    def foes_of(self, one: Combatant) -> list[Combatant]:
        """The foes still standing, with any who are out of the action last."""
        return sorted(filter(one.is_against, self.everyone), key=lambda foe: not foe.able)

    def side_of(self, one: Combatant) -> list[Combatant]:
        return [ally for ally in self.everyone if ally.row.side == one.row.side and ally.present]

    def check_round(self, number: int | None) -> None:
        if number not in (None, self.fight.round):
            raise Refusal(f"That was for round {number}, and this is round {self.fight.round}.")


@prepared
def _unfinished(campaign_id: int) -> QuerySet[Fight]:
    return Fight.objects.filter(campaign=campaign_id, over=False)


def fight_on(campaign: Campaign) -> Fight | None:
    return None if HAS_FIGHT.rules_out(campaign) else next(iter(_unfinished(campaign.pk)), None)


@prepared
def _fighters(fight_id: int) -> QuerySet[Fighter]:
    figures = CastFigures.objects.filter(page=OuterRef("page")).values("values")
    rows = Fighter.objects.filter(fight=fight_id).order_by("pk")
    rows = rows.select_related("page").defer("page__text", "page__secret")
    return rows.annotate(cast_figures=Subquery(figures, output_field=JSONField()))  # type: ignore[no-redef]


def lineup_of(campaign: Campaign, fight: Fight) -> Lineup:
    rows, heroes = _fighters(fight.pk), {shown.hero.pk: shown for shown in party(campaign)}
    fallen = {row.hero_id for row in rows if row.hero_id} - heroes.keys()
    heroes |= {shown.hero.pk: shown for shown in with_items(heroes_with_ids(campaign, *fallen))}
    everyone, strangers = [], 0
    for row in rows:
        row.fight = fight
        if row.hero_id:
            if shown := heroes.get(row.hero_id):
                items = {str(item.pk): item for item in shown.items}
                everyone.append(Combatant(row, fight, shown.hero, items))
        elif row.name or (row.page and row.page.is_known):
            everyone.append(Combatant(row, fight))
        else:
            strangers += 1
            alias = "A stranger" if strangers == 1 else f"Stranger {strangers}"
            everyone.append(Combatant(row, fight, alias=alias))
    return Lineup(fight, everyone, rulebook_of(campaign), campaign)


@cached_per_render
def lineup_if_any(campaign: Campaign) -> Lineup | None:
    fight = fight_on(campaign)
    return lineup_of(campaign, fight) if fight else None


def current_lineup(campaign: Campaign) -> Lineup:
    if lineup := lineup_if_any(campaign):
        return lineup
    raise Refusal("No fight is on.")
