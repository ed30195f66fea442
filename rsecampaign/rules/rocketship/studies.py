"""What a class learns besides skills: a flier's maneuvers, and a psi's talents."""

from collections import Counter
from dataclasses import dataclass

from ..words import count
from .choices import Choices
from .pack import CharacterClass, Talent
from .rulebook import Rulebook
from .ships.maneuvers import Maneuver, School


@dataclass(frozen=True)
class Studies:
    """A hero's school, maneuvers and talents. Picks beyond their level are kept but ignored."""

    book: Rulebook
    choices: Choices
    character_class: CharacterClass | None
    level: int

    @property
    def flies(self) -> bool:
        return bool(self.character_class and self.character_class.flies)

    @property
    def school(self) -> School | None:
        return self.book.schools.get(self.choices.school) if self.flies else None

    @property
    def cards(self) -> list[Maneuver]:
        """The school's cards that have been learned."""
        known, picked = self.book.maneuvers, self.choices.maneuvers[: self.level]
        return [known[key] for key in picked if key in known] if self.flies else []

    @property
    def hand(self) -> list[Maneuver]:
        return self.cards + [card for card in self.book.maneuvers.offered if not card.school]

    @property
    def cards_on_offer(self) -> list[Maneuver]:
        if not self.school or len(self.choices.maneuvers) >= self.level:
            return []
        return [
            card
            for card in self.book.maneuvers.offered
            if card.school == self.school.id and card.id not in self.choices.maneuvers
        ]

    @property
    def class_talents(self) -> tuple[str, ...]:
        return self.character_class.talents if self.character_class else ()

    @property
    def talents(self) -> list[tuple[Talent, bool]]:
        """Each talent, and whether it is full. A psi has one full a level, and one partial."""
        picked = self.choices.talents[: self.level + 1] if self.class_talents else ()
        known = self.book.talents
        return [(known[key], n < self.level) for n, key in enumerate(picked) if key in known]

    @property
    def talents_on_offer(self) -> list[Talent]:
        if len(self.choices.talents) > self.level:
            return []
        talents = (self.book.talents[key] for key in self.class_talents)
        return [t for t in talents if t.id not in self.choices.talents and not t.retired]

    @property
    def pending(self) -> list[str]:
        picks = []
        if self.flies and not self.school and self.book.schools.offered:
            picks.append("a school of maneuvers")
        if cards := self.cards_on_offer:
            due = self.level - len(self.choices.maneuvers)
            picks.append(count(min(len(cards), due), "maneuver"))
        if talents := self.talents_on_offer:
            due = self.level + 1 - len(self.choices.talents)
            picks.append(count(min(len(talents), due), "talent"))
        return picks

    def faults(self) -> dict[str, list[str]]:
        """The illegal picks, by the key of the character file that holds each."""
        book, choices = self.book, self.choices
        name = f"A {self.character_class.name}" if self.character_class else "This class"
        faults: dict[str, list[str]] = {"school": [], "maneuvers": [], "talents": []}
        if not self.flies and (choices.school or choices.maneuvers):
            faults["school"].append(f"{name} learns no school of maneuvers.")
        elif choices.school and not self.school:
            faults["school"].append(f"There is no school “{choices.school}”.")
        elif choices.maneuvers and not self.school:
            faults["school"].append("Choose a school before its cards.")
        for key, times in Counter(choices.maneuvers).items():
            if not (card := book.maneuvers.get(key)):
                faults["maneuvers"].append(f"There is no card “{key}”.")
            elif self.school and card.school != self.school.id:
                faults["maneuvers"].append(f"{card.name} is not a card of {self.school.name}.")
            elif times > 1:
                faults["maneuvers"].append(f"{card.name} is picked twice.")
        for key, times in Counter(choices.talents).items():
            if not (talent := book.talents.get(key)):
                faults["talents"].append(f"There is no talent “{key}”.")
            elif key not in self.class_talents:
                faults["talents"].append(f"{name} cannot learn {talent.name}.")
            elif times > 1:
                faults["talents"].append(f"{talent.name} is picked twice.")
        return faults
