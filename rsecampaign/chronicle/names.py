"""Which page, session, character or ship a `[[Name]]` leads to, for one reader."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import NamedTuple

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.homebrew.rule_links import rule_target
from rsecampaign.rules.words import fold
from rsecampaign.story.links import Links, link_key
from rsecampaign.story.markdown import names_linked
from rsecampaign.story.models import Page, Recap

_SESSION = re.compile("session([1-9][0-9]{0,8})")


class Named(NamedTuple):
    name: str
    former_names: Sequence[str]
    address: str


@dataclass
class Names:
    campaign: Campaign
    _: KW_ONLY
    referee: bool
    pages: Sequence[Page] = ()
    """With the hidden ones, whoever is reading. So too the recaps."""
    recaps: Sequence[Recap] = ()
    others: Sequence[Named] = ()
    sessions: range = range(0)
    """The numbers of the readable sessions."""
    wanted: Collection[str] | None = None
    """The only names that will be asked for, if they are known."""

    @cached_property
    def _pages(self) -> list[tuple[Page, str]]:
        return [
            (one, one.get_absolute_url()) for one in self.pages if self.referee or not one.hidden
        ]

    @cached_property
    def _recaps(self) -> list[tuple[Recap, str]]:
        readable = (one for one in self.recaps if one.session_number in self.sessions)
        return [(one, self._address(one.session_number)) for one in readable]

    def _address(self, session: int) -> str:
        return reverse("session", args=[self.campaign.pk, session])

    def _numbers(self) -> Iterable[int]:
        if self.wanted is None:
            return self.sessions
        found = (_SESSION.fullmatch(link_key(name)) for name in self.wanted)
        return (int(one[1]) for one in found if one and int(one[1]) in self.sessions)

    @cached_property
    def present(self) -> list[tuple[str, str]]:
        """(name, URL) pairs. Of namesakes, the first listed wins.

        A hidden page shadows nothing of the referee's, and a player's page shadows nothing at all.
        """
        pages = [(page, (page.title, address)) for page, address in self._pages]
        return [
            *(name for page, name in pages if not (page.hidden or page.author_id)),
            *((one.name, one.address) for one in self.others),
            *((f"Session {number}", self._address(number)) for number in self._numbers()),
            *((recap.title, address) for recap, address in self._recaps if recap.title),
            *(name for page, name in pages if page.hidden and not page.author_id),
            *(name for page, name in pages if page.author_id),
        ]

    @cached_property
    def links(self) -> Links:
        """Links by present names first, and then by former ones. The rules come last."""
        titled: list[tuple[Page | Recap, str]] = [*self._pages, *self._recaps]
        former = [
            *((row.former_titles, address) for row, address in titled),
            *((one.former_names, one.address) for one in self.others),
            *((row.hidden_titles, address) for row, address in titled if self.referee),
        ]
        return Links(
            self.present + [(name, address) for names, address in former for name in names],
            rules=partial(rule_target, self.campaign, referee=self.referee),
            preview=reverse("link-preview", args=[self.campaign.pk]),
            veiled=() if self.referee else self._hidden(),
        )

    def _hidden(self) -> list[str]:
        """The names that only referees know, apart from any that a referee's shown page has too."""
        rows: list[tuple[Page | Recap, bool]] = [
            *((page, page.hidden) for page in self.pages),
            *((recap, recap.session_number not in self.sessions) for recap in self.recaps),
        ]
        names = [name for row, _ in rows for name in {*row.hidden_titles} - {*row.former_titles}]
        names += [
            name for row, hidden in rows if hidden for name in (row.title, *row.former_titles)
        ]
        shown = {link_key(page.title) for page, _ in self._pages if not page.author_id}
        return [name for name in names if link_key(name) not in shown]


def titles_of(row: Page | Recap) -> list[str]:
    """Every title that it has had."""
    return [title for title in (row.title, *row.former_titles, *row.hidden_titles) if title]


def unwritten(links: Links, *texts: str) -> list[str]:
    """The names that these texts link to, and that have no page."""
    names = {fold(name): name for text in texts for name in names_linked(text)}
    return [name for name in names.values() if not links.address_of(name)]
