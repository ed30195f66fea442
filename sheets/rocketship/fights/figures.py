"""Each fighter as a figure on the battlefield, worked out once for all who are watching."""

from functools import cached_property

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.fights import Move
from rsecampaign.rules.words import count
from sheets.battlefield import Figure, Life

from ..models.fights import Side, Turn
from . import buttons, moves, steps
from .fight_log import text_of
from .lineup import Combatant, Lineup, current_lineup


class FightFigures:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup

    def seen_by(self, member_id: int | None, *, referee: bool) -> list[Figure]:
        figures = self._for_referees if referee else self._public
        return [
            figure._replace(own=True, tray=self._tray(one))
            if one.is_played_by(member_id)
            else figure
            for one, figure in zip(self.lineup.everyone, figures, strict=True)
        ]

    @cached_property
    def _moves(self) -> dict[Combatant, Move | None]:
        return {
            one: one.move if one.has_acted else moves.intended(self.lineup, one)
            for one in self.lineup.everyone
        }

    @cached_property
    def _public(self) -> list[Figure]:
        return [self._figure(one, move) for one, move in self._moves.items()]

    @cached_property
    def _for_referees(self) -> list[Figure]:
        """The public figures, with enemies' life, strangers' names, and a tray for each."""
        strangers = any(one.alias for one in self.lineup.everyone)
        return [
            (self._figure(one, move, referee=True) if strangers else figure)._replace(
                tray=self._tray(one),
                life=figure.life or _life(one),
                alias=one.alias,
                tags=tuple(tag for tag in figure.tags if tag != "hurt"),
            )
            for (one, move), figure in zip(self._moves.items(), self._public, strict=True)
        ]

    def _tray(self, one: Combatant) -> str:
        return buttons.address(self.lineup, "fighter_tray", one.id)

    def _figure(self, one: Combatant, move: Move | None, *, referee: bool = False) -> Figure:
        absence = "" if one.able else _absence(one)
        target = self.lineup.get(move.target) if move and not absence else None
        return Figure(
            id=one.id,
            name=one.name(referee=referee),
            is_enemy=one.row.side == Side.ENEMIES,
            doing=absence or self._doing(one, move, referee=referee),
            state="out" if absence else "now" if one.is_up_next else "",
            struck=one.hero.damage + one.hero.non_lethal if one.hero else one.row.struck,
            picture=_picture(one, referee=referee),
            life=_life(one) if one.hero else None,
            target_id=target.id if target and not one.has_acted else None,
            short=target.name(referee=referee) if target else absence,
            is_numbered=bool(one.row.name),
            edge=range(0 if absence else one.row.edge),
            tags=() if absence else _tags(one),
            conditions=tuple((one.hero or one.row).under) if one.standing else (),
        )

    def _doing(self, one: Combatant, move: Move | None, *, referee: bool) -> str:
        if move:
            return text_of(moves.described(self.lineup, one, move), referee=referee)
        if one.has_acted:
            return "Sits this round out"
        if self.lineup.decided:
            return ""
        return "Has half an action left" if one.on_half_action else "Yet to declare"


@cached_per_render
def figures_of(campaign: Campaign) -> FightFigures:
    return FightFigures(current_lineup(campaign))


def _picture(one: Combatant, *, referee: bool) -> str:
    if one.hero:
        return one.hero.character.face_url(GAME)
    return one.row.page.face_url(GAME) if one.row.page and (referee or not one.alias) else ""


def _tags(one: Combatant) -> tuple[str, ...]:
    tags = {
        "cover": one.row.in_cover,
        "hurt": not one.hero and (one.row.damage or one.row.non_lethal),
        "given a die": one.hero and one.hero.gifts,
        "acted": one.row.turn == Turn.DONE and one.row.move,
    }
    return tuple(tag for tag, so in tags.items() if so)


def _life(one: Combatant) -> Life:
    health = one.health
    life, firm = max(0, health.life), max(0, health.life - health.non_lethal)
    return Life(health.life, health.life_max, *(100 * n // health.life_max for n in (life, firm)))


def _absence(one: Combatant) -> str:
    if one.hero and not one.hero.character.in_play:
        return "Dead" if one.hero.character.status == "dead" else "Out of play"
    if one.row.has_left:
        return "Has left the fight"
    if (left := steps.time_left(one)) is not None:
        return f"Dying: {count(left, 'round')} left" if left else "Dying: out of time"
    if state := one.health.state:
        return "Knocked out" if state == "knocked out" else "Down"
    return f"Out of the action until round {one.row.wakes_in}"
