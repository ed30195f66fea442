"""Which sessions are the episodes of which serial."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rsecampaign.rules.words import count

from .models import Ending, Page

REEL = 18


@dataclass(frozen=True)
class Serial:
    page: Page
    number: int | None = None
    """A hidden serial has no number and no episodes, so that the table sees no gap for it."""
    episodes: range = range(0)
    """The numbers of its sessions so far."""
    planned: int | None = None
    over: bool = False

    @property
    def ending(self) -> Ending | None:
        return _ending(self.page)

    @property
    def progress(self) -> str:
        played, planned = len(self.episodes), self.planned
        if not played:
            return f"{count(planned, 'episode')} planned" if planned else "No episodes yet"
        if self.over:
            aside = f", of a planned {planned}" if planned and planned != played else ""
            return f"Told in {count(played, 'episode')}{aside}"
        if not planned:
            return f"Episode {played}"
        return f"Episode {played}{', of a planned' if played > planned else ' of'} {planned}"

    @property
    def reel(self) -> list[tuple[int, int]]:
        """The latest episodes, each as its place in the serial and its session's number."""
        return list(enumerate(self.episodes, 1))[-REEL:]

    @property
    def to_come(self) -> range:
        """The planned episodes that are still to be played, counted within the serial."""
        return range(0) if self.over else range(len(self.episodes) + 1, (self.planned or 0) + 1)


def running_order(
    pages: Iterable[Page],
    *,
    begun: int,
    under_way: bool,
    plan: Sequence[int],
    openings: Sequence[tuple[int, int]] | None = None,
) -> list[Serial]:
    """The serials in order, each lasting until it is concluded or the next opens.

    `plan` has default lengths. If `pages` are only some of the serials, `openings` must have the
    first session and the id of all that the table knows, in order.
    """
    pages = list(pages)
    known = {page.pk: page for page in pages if page.is_known}
    billed = openings or sorted(
        (page.session_number, page.pk) for page in known.values() if page.session_number
    )
    serials = []
    for place, (first, page_id) in enumerate(billed):
        if not (page := known.get(page_id)):
            continue
        following = billed[place + 1][0] if place + 1 < len(billed) else begun + 2
        if ending := _ending(page):
            following = min(following, ending.last_session + 1)
        serials.append(
            Serial(
                page,
                number=place + 1,
                episodes=range(first, min(following, begun + 1)),
                planned=_own_length(page) or (plan[place] if place < len(plan) else None),
                over=bool(ending) or following <= (begun if under_way else begun + 1),
            )
        )
    waiting = [page for page in pages if not (page.is_known and page.session_number)]
    return serials + [Serial(page, planned=_own_length(page)) for page in waiting]


def _own_length(page: Page) -> int | None:
    return page.plan.episodes if hasattr(page, "plan") else None


def _ending(page: Page) -> Ending | None:
    return page.ending if hasattr(page, "ending") and page.ending.concluded else None
