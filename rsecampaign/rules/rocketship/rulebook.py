"""The packs in play, read as one book."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..files import did_you_mean
from ..packs import Shelf
from .effects import Effect, Scoped
from .pack import Complication, Pack, Skill


class Rulebook:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.skills = Shelf("skill", ((pack.id, pack.skills) for pack in packs))
        self.classes = Shelf("class", ((pack.id, pack.classes) for pack in packs))
        self.shticks = Shelf("shtick", ((pack.id, pack.shticks) for pack in packs))
        self.equipment = Shelf("item", ((pack.id, pack.equipment) for pack in packs))
        self.complications = Shelf(
            "complication", ((pack.id, pack.complications) for pack in packs)
        )

    def skills_of(self, stat: str) -> list[Skill]:
        return [skill for skill in self.skills.values() if skill.stat == stat]

    def complication_for(self, kind: str, face: int) -> Complication:
        latest_first = reversed(list(self.complications.values()))
        return next(one for one in latest_first if (one.kind, one.face) == (kind, face))

    def faults(self) -> list[str]:
        """References to entries that no pack defines."""
        return [
            f"{place}: There is no {noun} “{key}”.{did_you_mean(key, known)}"
            for place, noun, known, keys in self._references()
            for key in keys
            if key not in known
        ]

    def _references(self) -> Iterator[tuple[str, str, Mapping[str, object], Iterable[str]]]:
        for item in self.equipment.values():
            yield f"equipment.{item.id}", "skill", self.skills, filter(None, [item.skill])
        for one in self.classes.values():
            yield f"classes.{one.id}.kit", "item", self.equipment, (k.item for k in one.kit)
            if quick := one.quick_build:
                yield f"classes.{one.id}.quick_build", "skill", self.skills, quick.skill_points
        for shtick in self.shticks.values():
            yield f"shticks.{shtick.id}", "skill", self.skills, _skills_named(shtick.effects)
            yield f"shticks.{shtick.id}", "shtick", self.shticks, filter(None, [shtick.replaces])
        for trouble in self.complications.values():
            place = f"complications.{trouble.id}"
            yield place, "skill", self.skills, _skills_named(trouble.effects)


def _skills_named(effects: Iterable[Effect]) -> list[str]:
    return [skill for effect in effects if isinstance(effect, Scoped) for skill in effect.skills]
