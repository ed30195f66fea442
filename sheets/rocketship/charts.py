"""The charts of progress to level 10, and of aggression against logic."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.levels import (
    LAST_LEVEL,
    SESSIONS_NEEDED,
    level_earned,
    sessions_needed,
)
from rsecampaign.rules.words import count
from sheets.charts import Column, columns, percent

from .heroes import all_heroes, with_book
from .models import Hero, Tally

JOURNEY = SESSIONS_NEEDED[-1]
Spent = tuple[int, int]
"""The psyche dice spent in a session: aggression, then logic."""


def charts(campaign: Campaign) -> list[tuple[str, object]]:
    heroes = with_book(campaign, all_heroes(campaign).filter(character__deleted_at=None))
    return [
        ("rocketship/charts/road.html", [road(hero) for hero in heroes]),
        ("rocketship/charts/psyche.html", psyche_chart(campaign, heroes)),
    ]


class Stop(NamedTuple):
    level: int
    place: str
    state: str


class Road(NamedTuple):
    hero: Hero
    survived: int
    length: int
    traveled: str
    stops: list[Stop]
    summary: str


def road(hero: Hero) -> Road:
    survived, taken = hero.sessions_credit + hero.attended, hero.sheet.level
    earned = level_earned(survived)
    stops = [
        Stop(
            level,
            percent(needed, JOURNEY),
            "taken" if level <= taken else "earned" if level <= earned else "ahead",
        )
        for level, needed in enumerate(SESSIONS_NEEDED, start=1)
    ]
    if not hero.character.in_play:
        outlook = hero.character.status
    elif earned > taken:
        outlook = f"level {earned} is earned"
    elif earned == LAST_LEVEL:
        outlook = "the end of the road"
    else:
        outlook = f"{count(sessions_needed(earned + 1) - survived, 'session')} to the next"
    return Road(
        hero,
        survived,
        JOURNEY,
        percent(min(survived, JOURNEY), JOURNEY),
        stops,
        f"Level {taken} · {outlook}",
    )


class Bar(NamedTuple):
    column: Column
    aggression: int
    logic: int
    top: str
    bottom: str
    rise: str
    drop: str


class PsycheBars(NamedTuple):
    """One hero's or the party's bars: aggression above the baseline, and logic below it."""

    name: str
    line: str
    bars: list[Bar]
    aggression: int
    logic: int


class PsycheChart(NamedTuple):
    columns: list[Column]
    party: PsycheBars
    heroes: list[PsycheBars]


def psyche_chart(campaign: Campaign, heroes: Sequence[Hero]) -> PsycheChart:
    latest = campaign.sessions.order_by("-number").first()
    played = columns(latest.number if latest else 0)
    spent: defaultdict[int, dict[int, Spent]] = defaultdict(dict)
    for hero_id, number, aggression, logic in Tally.objects.filter(hero__in=heroes).values_list(
        "hero", "session__number", "aggression", "logic"
    ):
        spent[hero_id][number] = aggression, logic
    if latest and not latest.ended_at:
        for hero in heroes:
            spent[hero.pk][latest.number] = hero.aggression_spent, hero.logic_spent
    together: dict[int, Spent] = {}
    for sessions in spent.values():
        for number, (aggression, logic) in sessions.items():
            before = together.get(number, (0, 0))
            together[number] = before[0] + aggression, before[1] + logic
    # The heroes share one scale, so that they can be compared.
    peaks = _peaks(session for sessions in spent.values() for session in sessions.values())
    each = [_bars(hero.name, played, spent[hero.pk], peaks) for hero in heroes]
    party = _bars("The whole party", played, together, _peaks(together.values()))
    return PsycheChart(played, party, [one for one in each if one.bars])


def _peaks(sessions: Iterable[Spent]) -> Spent:
    aggression, logic = zip((1, 1), *sessions, strict=True)
    return max(aggression), max(logic)


def _bars(name: str, played: list[Column], spent: Mapping[int, Spent], peaks: Spent) -> PsycheBars:
    line, height, bars = peaks[0], sum(peaks), []
    for column in played:
        aggression, logic = spent.get(column.number, (0, 0))
        if aggression or logic:
            measures = (line - aggression, line + logic, aggression, logic)
            bars.append(Bar(column, aggression, logic, *(percent(m, height) for m in measures)))
    totals = sum(bar.aggression for bar in bars), sum(bar.logic for bar in bars)
    return PsycheBars(name, percent(line, height), bars, *totals)
