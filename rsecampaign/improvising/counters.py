"""Counters. One with segments is shown as a clock; the story's date is `campaigns.clock`."""

from typing import Any

from django.db.models import QuerySet

from rsecampaign.campaigns.live.annotations import Has
from rsecampaign.campaigns.live.pages import Region
from rsecampaign.campaigns.live.render_cache import cached_per_render, state_of
from rsecampaign.campaigns.models import Campaign, Kind
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import fold
from rsecampaign.web.errors import NotFound

from .models import MOST_COUNTED, Counter

MOST_COUNTERS = 30
HAS_COUNTERS = Has(Counter.objects.filter(removed=False))


@prepared
def _kept(campaign_id: int) -> QuerySet[Counter]:
    return Counter.objects.filter(campaign=campaign_id, removed=False).order_by("pk")


@cached_per_render
def _all(campaign: Campaign) -> list[Counter]:
    return [] if HAS_COUNTERS.rules_out(campaign) else _kept(campaign.pk)


def counters_of(campaign: Campaign, *, referee: bool) -> list[Counter]:
    """The `counters` for improvising/counters.html. Every viewer of a render shares one query."""
    return [one for one in _all(campaign) if referee or not one.hidden]


def counters_region(campaign: Campaign) -> Region:
    """The region for a page's partial "counters", which includes improvising/counters.html."""
    return Region("counters", [state_of(one) for one in _all(campaign)])


def find_counter(campaign: Campaign, counter_id: int) -> Counter:
    if counter := campaign.counters.filter(pk=counter_id, removed=False).first():
        return counter
    raise NotFound("There is no such clock or counter. It may have been removed.")


def named(campaign: Campaign, name: str) -> Counter | None:
    return next((one for one in _all(campaign) if fold(one.name) == fold(name)), None)


def start(tap: Tap, *, name: str, segments: int | None, hidden: bool, value: int = 0) -> Counter:
    """Starts a clock or, with no `segments`, a counter."""
    _check_free(tap.campaign, name)
    if len(_all(tap.campaign)) >= MOST_COUNTERS:
        raise Refusal(f"A campaign keeps {MOST_COUNTERS} clocks and counters. Remove one first.")
    counter = Counter(campaign=tap.campaign, name=name, segments=segments, hidden=hidden)
    counter.value = _within(counter, value)
    tap.create(counter)
    _log(tap, counter, f"A {'clock' if segments else 'counter'} starts. {_state(counter)}")
    return counter


def advance(tap: Tap, *, counter: Counter, by: int = 1) -> None:
    """Moves a counter either way. A clock stops at empty and at full."""
    tap.change(counter, value=_within(counter, counter.value + by))
    if not tap.has_changes:
        raise Refusal(f"{counter.name} is at {counter.reading}, and goes no further.")
    _log(tap, counter, _state(counter))


def start_or_advance(
    tap: Tap, *, name: str, segments: int | None, hidden: bool, by: int = 1
) -> None:
    """Advances the counter of this name, or else starts it at `by`."""
    if counter := named(tap.campaign, name):
        advance(tap, counter=counter, by=by)
    else:
        start(tap, name=name, segments=segments, hidden=hidden, value=by)


def revise(tap: Tap, *, counter: Counter, name: str, hidden: bool, value: int | None) -> None:
    """Renames, hides, shows or sets a counter. With no `value`, that stays."""
    _check_free(tap.campaign, name, but=counter)
    values: dict[str, Any] = {"name": name, "hidden": hidden}
    if value is not None:
        if value != _within(counter, value):
            raise Refusal(f"{counter.name} runs from 0 to {counter.segments}.")
        values["value"] = value
    tap.change(counter, **values)
    if tap.has_changes:
        _log(tap, counter, _state(counter) + (", in secret" if hidden else ""))


def remove(tap: Tap, *, counter: Counter) -> None:
    tap.change(counter, removed=True)
    _log(tap, counter, f"{counter.name} is put away, at {counter.reading}")


def _check_free(campaign: Campaign, name: str, but: Counter | None = None) -> None:
    if (other := named(campaign, name)) and other != but:
        raise Refusal(f"There is already a clock or counter called {other.name}.")


def _within(counter: Counter, value: int) -> int:
    least, most = (0, counter.segments) if counter.segments else (-MOST_COUNTED, MOST_COUNTED)
    return min(most, max(least, value))


def _state(counter: Counter) -> str:
    return f"{counter.name}: {counter.reading}{'. Time is up' if counter.is_full else ''}"


def _log(tap: Tap, counter: Counter, text: str) -> None:
    tap.log(Kind.RULING, text, seen_by=counter.audience)
