"""The names by which an adventure's parts refer to one another, and how clashes are settled."""

from collections.abc import Iterable

from rsecampaign.rules.files import did_you_mean
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, fold
from rsecampaign.story.links import link_key


class Index:
    """Numbers the things of one kind from 1, and finds each by any of its names."""

    def __init__(self, noun: str) -> None:
        self.noun, self.size = noun, 0
        self._numbers: dict[str, int] = {}
        self._spellings: list[str] = []

    def __contains__(self, name: str) -> bool:
        return link_key(name) in self._numbers

    def add(self, *names: str | None) -> None:
        self.size += 1
        for name in filter(None, names):
            if self._numbers.setdefault(link_key(name), self.size) != self.size:
                raise Refusal(f"Another {self.noun} is called “{name}”. Rename one of them.")
            self._spellings.append(fold(name))

    def find(self, name: str) -> int:
        if name not in self:
            hint = did_you_mean(name, self._spellings)
            raise Refusal(f"The file has no {self.noun} “{name:.60}”.{hint}")
        return self._numbers[link_key(name)]


def free_names(wanted: Iterable[str], taken: Iterable[str]) -> list[str]:
    """Each wanted name as it is or, if that is taken, with a number: “The Docks (2)”."""
    wanted, used = list(wanted), set(map(link_key, taken))
    spoken_for, names = used | set(map(link_key, wanted)), []
    for name in wanted:
        free, number = name, 1
        while link_key(free) in (used if number == 1 else spoken_for):
            number += 1
            suffix = f" ({number})"
            free = name[: NAME_LIMIT - len(suffix)].rstrip() + suffix
        used.add(link_key(free))
        spoken_for.add(link_key(free))
        names.append(free)
    return names
