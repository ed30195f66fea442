"""The moments of a session that are worth retelling, picked from what the whole table saw."""

from typing import NamedTuple

from rsecampaign.campaigns.models import Entry, EntryQuerySet, Kind

BEST_ROLLS, TURNING_POINTS = 3, 12
# Fewer successes than this make no feat, and fewer dice make no fumble.
NOTABLE = 2


class Highlight(NamedTuple):
    entry: Entry
    title: str = ""


def highlights(entries: EntryQuerySet) -> list[Highlight]:
    """The turning points, best rolls and worst roll among `entries`, oldest first."""
    # A revealed roll is in the log twice, and the end-of-night rolls are nobody's feat.
    repeated = (Kind.REVEAL, Kind.SESSION, Kind.PANEL, Kind.TEXT, Kind.UNDO)
    public = entries.readable(by_referee=False).filter(undone_at=None).exclude(kind__in=repeated)
    seen = list(public.defer("referee_text", "referee_rolls"))
    turns = [entry for entry in seen if entry.kind in (Kind.STORY, Kind.CHARACTER)]
    chosen = {entry.number: Highlight(entry) for entry in turns[:TURNING_POINTS]}

    throws = [(entry, _hits(entry)) for entry in seen if len(entry.rolls) == 1]
    feats = sorted(throws, key=lambda throw: -sum(throw[1]))[:BEST_ROLLS]
    for place, (entry, hits) in enumerate(feats):
        if sum(hits) >= NOTABLE and entry.rolls[0]["success"]:
            chosen[entry.number] = Highlight(entry, "" if place else "Roll of the night")
    fumbles = [(len(hits), entry.number, entry) for entry, hits in throws if not any(hits)]
    if fumbles and (worst := max(fumbles))[0] > NOTABLE and not worst[2].rolls[0]["success"]:
        chosen[worst[1]] = Highlight(worst[2], "Worst luck")
    return [chosen[number] for number in sorted(chosen)]


def _hits(entry: Entry) -> list[bool]:
    return [die["hit"] for die in entry.rolls[0]["dice"]]
