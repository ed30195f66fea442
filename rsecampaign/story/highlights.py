"""The moments that are worth retelling: those that someone starred, and those picked by rule."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rsecampaign.campaigns.models import WORDS, Entry, EntryQuerySet, Kind
from rsecampaign.rules.games import RULES

BEST_ROLLS, TURNING_POINTS = 3, 12
# Fewer successes than this make no feat, and fewer dice make no fumble.
NOTABLE = 2
TURNS = (Kind.STORY, Kind.CHARACTER)


class Highlight(NamedTuple):
    entry: Entry
    title: str = ""


class Throw(NamedTuple):
    """An entry's only roll, counting the roller's own dice."""

    number: int
    hits: int
    misses: int
    success: bool


def in_the_open(entries: EntryQuerySet) -> EntryQuerySet:
    """The standing entries that the whole table saw, and that may be picked by rule."""
    # A revealed roll is in the log twice, and the end-of-night rolls are nobody's feat.
    repeated = (Kind.REVEAL, Kind.SESSION, Kind.PANEL, Kind.TEXT, Kind.UNDO, *WORDS)
    return entries.readable(by_referee=False).filter(undone_at=None).exclude(kind__in=repeated)


def throws(game: str, logged: Iterable[tuple[int, list[dict[str, Any]]]]) -> list[Throw]:
    """Takes each entry's number and rolls."""
    found, opposing = [], RULES[game].opposing_dice
    for number, rolls in logged:
        if len(rolls) == 1:
            # Plain dice, which are added up, have a target that they cannot miss.
            risked = (die for die in rolls[0]["dice"] if die["target"] > 1)
            own = [die for die in risked if not die["kind"].startswith(opposing)]
            hits = sum(bool(die.get("hit")) for die in own)
            found.append(Throw(number, hits, len(own) - hits, rolls[0]["success"]))
    return found


def best(among: Iterable[Throw]) -> list[Throw]:
    feats = (one for one in among if one.success and one.hits >= NOTABLE)
    return sorted(feats, key=lambda one: -one.hits)[:BEST_ROLLS]


def worst(among: Iterable[Throw]) -> list[Throw]:
    """The failed rolls in which misses most outnumbered successes."""
    fumbles = (one for one in among if not one.success and one.misses - one.hits >= NOTABLE)
    return sorted(fumbles, key=lambda one: one.hits - one.misses)[:BEST_ROLLS]


def highlights(game: str, entries: EntryQuerySet, starred: Iterable[Entry]) -> list[Highlight]:
    """`starred`, with the turning points, best rolls and worst roll of `entries`, oldest first."""
    seen = {entry.number: entry for entry in in_the_open(entries)}
    turns = [number for number, entry in seen.items() if entry.kind in TURNS]
    titles = dict.fromkeys(turns[:TURNING_POINTS], "")
    thrown = throws(game, ((number, entry.rolls) for number, entry in seen.items()))
    for place, feat in enumerate(best(thrown)):
        titles[feat.number] = "" if place else "Roll of the night"
    for fumble in worst(one for one in thrown if not one.hits and one.misses > NOTABLE)[:1]:
        titles[fumble.number] = "Worst luck"
    chosen = {number: seen[number] for number in titles} | {one.number: one for one in starred}
    return [Highlight(chosen[number], titles.get(number, "")) for number in sorted(chosen)]
