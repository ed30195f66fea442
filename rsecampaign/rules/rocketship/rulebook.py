"""The packs in play, read as one book."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, product

from ..files import MOST_FAULTS, did_you_mean
from ..guide import Guidebook, reworded
from ..packs import Shelf
from ..profiles import PROFILE_KEYS
from .chapters import Chapter, PsiExample
from .effects import Effect, Scoped
from .pack import (
    CharacterClass,
    Complication,
    Equipment,
    Pack,
    Shtick,
    Skill,
    Talent,
    built_in_pack,
)
from .stars.chart import Chart, hidden_keys
from .stats import PSYCHE_KINDS

STAT_CAP, RANK_CAP = 3, 6
PORTS_CHARGE = "ports-charge"
CLASS_WORDS = {*PROFILE_KEYS, "text", "ready_made"}
OPTIONS = {
    "stat-cap": f"No stat starts above {STAT_CAP}",
    "rank-cap": f"No skill rises above {RANK_CAP} ranks",
    PORTS_CHARGE: "Ports charge for fuel, ammo and countermeasures",
}


class Rulebook(Guidebook[Chapter]):
    def __init__(self, packs: Sequence[Pack], options: Collection[str] = ()) -> None:
        today = built_in_pack()
        super().__init__(packs, today)
        self.stat_cap = STAT_CAP if "stat-cap" in options else None
        self.rank_cap = RANK_CAP if "rank-cap" in options else None
        self.ports_charge = PORTS_CHARGE in options
        self.skills = Shelf("skill", ((pack.id, pack.skills) for pack in packs))
        self.classes = Shelf[CharacterClass](
            "class", reworded(packs, today, "classes", CLASS_WORDS)
        )
        self.shticks = Shelf("shtick", ((pack.id, pack.shticks) for pack in packs))
        self.equipment = Shelf("item", ((pack.id, pack.equipment) for pack in packs))
        self.complications = Shelf(
            "complication", ((pack.id, pack.complications) for pack in packs)
        )
        self.talents = Shelf[Talent]("talent", reworded(packs, today, "talents", {"text"}))
        self.schools = Shelf("school", ((pack.id, pack.schools) for pack in packs))
        self.maneuvers = Shelf("card", ((pack.id, pack.maneuvers) for pack in packs))
        self.packets = Shelf("packet", ((pack.id, pack.packets) for pack in packs))
        self.bogies = Shelf("bogie", ((pack.id, pack.bogies) for pack in packs))
        self.enemies = Shelf("enemy", ((pack.id, pack.enemies) for pack in packs))
        self.rules = Shelf("rule", ((pack.id, pack.rules) for pack in packs))
        # A campaign that pins a built-in pack from before there were stars is given today's.
        sky = packs if packs and packs[0].stars else [today, *packs]
        self.stars = Shelf("star", ((pack.id, pack.stars) for pack in sky))
        self.lanes = Shelf("lane", ((pack.id, pack.lanes) for pack in sky))
        self.worlds = Shelf("world", ((pack.id, pack.worlds) for pack in sky))

    def chart(self, hidden: frozenset[str] = frozenset()) -> Chart:
        return _chart(self, hidden)

    def hidden(self, rulings: Mapping[str, bool]) -> frozenset[str]:
        sky = hidden_keys(self.stars.values(), self.lanes.values(), self.worlds.values(), rulings)
        return sky | super().hidden(rulings)

    def skills_of(self, stat: str) -> list[Skill]:
        return [skill for skill in self.skills.values() if skill.stat == stat]

    def complication_for(self, kind: str, face: int) -> Complication:
        """The last complication defined for a table's face. A retired one is the last resort."""
        fitting = [c for c in self.complications.values() if (c.kind, c.face) == (kind, face)]
        return ([one for one in fitting if not one.retired] or fitting)[-1]

    def name_of(self, kind: str, key: str) -> str:
        """The name of something that an effect is limited to, which is always a skill."""
        return self.skills[key].label if key in self.skills else key

    def words_for(self, shtick: Shtick | Complication | Equipment) -> str:
        """What something does. Homebrew's description may be flavor alone, so its rules follow."""
        if shtick.text and shtick.source != "homebrew":
            return shtick.text
        rules = [effect.in_words(self.name_of) for effect in shtick.effects]
        return " ".join(filter(None, [shtick.text, *rules, *shtick.provisos]))

    def faults(self) -> list[str]:
        """Faults that show only when packs are combined, such as references to missing entries."""
        missing = (
            f"{place}: There is no {noun} “{key}”.{did_you_mean(key, known)}"
            for place, noun, known, keys in self._references()
            for key in keys
            if key not in known
        )
        return [*islice(missing, MOST_FAULTS), *self._consistency_faults()]

    def _consistency_faults(self) -> Iterator[str]:
        yield from self.guide_faults(self.rules)
        filled = {(one.kind, one.face) for one in self.complications.values()}
        for kind, face in product(PSYCHE_KINDS, range(1, 7)):
            if (kind, face) not in filled:
                yield f"complications: Nothing is left on face {face} of the {kind} table."
        psi_skills = {skill.id for skill in self.skills.values() if skill.psi_only}
        for one in self.classes.values():
            if one.quick_build and not one.psi and psi_skills & one.quick_build.skill_points.keys():
                yield f"classes.{one.id}.quick_build: Only a psi class may have a psi skill."

    def _references(self) -> Iterator[tuple[str, str, Mapping[str, object], Iterable[str]]]:
        for item in self.equipment.values():
            yield f"equipment.{item.id}.skill", "skill", self.skills, filter(None, [item.skill])
            yield f"equipment.{item.id}.effects", "skill", self.skills, _skills_named(item.effects)
        for one in self.classes.values():
            yield f"classes.{one.id}.kit", "item", self.equipment, (k.item for k in one.kit)
            if quick := one.quick_build:
                yield f"classes.{one.id}.quick_build", "skill", self.skills, quick.skill_points
                schools = filter(None, [quick.school])
                yield f"classes.{one.id}.quick_build", "school", self.schools, schools
            yield f"classes.{one.id}.talents", "talent", self.talents, one.talents
        for shtick in self.shticks.values():
            place = f"shticks.{shtick.id}"
            yield f"{place}.effects", "skill", self.skills, _skills_named(shtick.effects)
            yield f"{place}.replaces", "shtick", self.shticks, filter(None, [shtick.replaces])
        for trouble in self.complications.values():
            place = f"complications.{trouble.id}.effects"
            yield place, "skill", self.skills, _skills_named(trouble.effects)
        for card in self.maneuvers.values():
            yield f"maneuvers.{card.id}.school", "school", self.schools, filter(None, [card.school])
        for bogie in self.bogies.values():
            yield f"bogies.{bogie.id}.cards", "card", self.maneuvers, bogie.cards
        for packet in self.packets.values():
            for station in packet.stations:
                place = f"packets.{packet.id}.stations.{station.id}.skills"
                yield place, "skill", self.skills, station.skills
        for lane in self.lanes.values():
            yield f"lanes.{lane.id}.stars", "star", self.stars, lane.stars
        for world in self.worlds.values():
            yield f"worlds.{world.id}.star", "star", self.stars, [world.star]
        for chapter in self.chapters.values():
            examples = (one for lesson in chapter.sections for one in lesson.examples)
            talents = (one.talent for one in examples if isinstance(one, PsiExample))
            yield f"chapters.{chapter.id}.sections", "talent", self.talents, talents


@lru_cache(maxsize=64)
def _chart(book: Rulebook, hidden: frozenset[str]) -> Chart:
    return Chart(book.stars.values(), book.lanes.values(), book.worlds.values(), hidden)


def _skills_named(effects: Iterable[Effect]) -> list[str]:
    return [skill for effect in effects if isinstance(effect, Scoped) for skill in effect.skills]
