"""The parts of a drawn portrait, and how they are shuffled. `rsecampaign.portraits` draws them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import Annotated, Literal, Self, get_args

import yaml

from .files import Folded, Record
from .words import fold

# Add choices only at the end of a list: an address names each by its place.
# fmt: off
Face = Literal[
    "oval", "square", "round", "heart", "long", "broad", "martian", "martian-soldier",
    "martian-elder", "insect", "tentacled", "saurian", "automaton", "wolf", "cat", "bird",
]
Skin = Literal[
    "pale", "fair", "olive", "tan", "bronze", "brown", "deep",
    "red", "gold", "green", "blue", "violet", "gray",
]
Eyes = Literal["steady", "wide", "almond", "hooded", "lashes"]
Nose = Literal["straight", "small", "wide", "strong"]
Expression = Literal["resolute", "smile", "grin", "wry", "serene", "stern", "scheming", "startled"]
Marks = Literal["none", "freckles", "scar", "lined", "earrings", "lipstick", "beauty-spot"]
Hair = Literal[
    "parted", "slick", "cropped", "tousled", "curls", "coils", "bald", "receding",
    "waves", "bob", "rolls", "bun", "braids", "long", "locs", "queue",
]
HairColor = Literal["black", "brown", "auburn", "ginger", "blond", "gray", "white"]
Whiskers = Literal[
    "none", "stubble", "pencil", "moustache", "handlebar", "goatee", "beard", "long-beard",
    "sideburns",
]
Eyewear = Literal["none", "spectacles", "half-moons", "monocle", "eyepatch", "goggles", "mask"]
Hat = Literal[
    "none", "fedora", "aviator", "captain", "beret", "cloche", "flat-cap", "top-hat", "turban",
    "headscarf", "space-helmet", "tricorn", "bicorne", "plumed", "bandana", "watch-cap",
]
Collar = Literal[
    "flight-jacket", "suit", "trench-coat", "uniform", "spacesuit", "evening", "overalls",
    "roll-neck", "lab-coat", "silk", "robe", "bare", "long-coat", "open-shirt", "epaulettes",
    "stripes", "cuirass", "cloak",
]
Colors = Literal["navy", "scarlet", "forest", "plum", "teal", "rust", "slate"]
Backdrop = Literal[
    "rays", "sun", "planet", "skyline", "rocket", "lightning",
    "compass", "sea", "rigging", "stars", "clouds",
]
# fmt: on


class Parts(Record):
    face: Annotated[Face, Folded] = "oval"
    skin: Annotated[Skin, Folded] = "tan"
    eyes: Annotated[Eyes, Folded] = "steady"
    nose: Annotated[Nose, Folded] = "straight"
    expression: Annotated[Expression, Folded] = "resolute"
    marks: Annotated[Marks, Folded] = "none"
    hair: Annotated[Hair, Folded] = "parted"
    hair_color: Annotated[HairColor, Folded] = "black"
    whiskers: Annotated[Whiskers, Folded] = "none"
    eyewear: Annotated[Eyewear, Folded] = "none"
    hat: Annotated[Hat, Folded] = "none"
    collar: Annotated[Collar, Folded] = "roll-neck"
    colors: Annotated[Colors, Folded] = "navy"
    backdrop: Annotated[Backdrop, Folded] = "sun"

    @property
    def code(self) -> str:
        """A letter for each part, for addresses and forms."""
        return "".join(ascii_lowercase[CHOICES[part].index(choice)] for part, choice in self)

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Raises `ValueError` if no portrait has that code."""
        lettered = zip(CHOICES.items(), code, strict=True)
        return cls.model_validate(
            {
                part: dict(zip(ascii_lowercase, choices, strict=False)).get(letter, "?")
                for (part, choices), letter in lettered
            }
        )

    @property
    def species(self) -> str:
        return next(name for name, kind in SPECIES.items() if self.face in kind["face"])


Pools = Mapping[str, Sequence[str]]
"""For some of the parts, the choices to draw from. One that is listed twice is twice as likely."""

CHOICES: Pools = {part: get_args(field.annotation) for part, field in Parts.model_fields.items()}


def _pools(**choices: str) -> Pools:
    return {part: words.split() for part, words in choices.items()}


SPECIES: Mapping[str, Pools] = {
    "human": {"face": CHOICES["face"][:6], "skin": CHOICES["skin"][:7]},
    "martian": _pools(
        face="martian martian-soldier martian-elder",
        skin="red red gold",
        collar="robe robe uniform cuirass cloak",
    ),
    "alien": _pools(face="insect tentacled saurian automaton", skin="green blue violet gray gold"),
    "beast": _pools(face="wolf cat bird", skin="gray gold bronze brown blue", collar="bare"),
}

# A whole shuffle keeps to one of these, so that its parts suit each other. Any part can then be
# changed to anything.
_EITHER = _pools(
    hair="tousled parted slick curls coils cropped locs queue",
    eyes="steady wide almond hooded",
    marks="none none freckles scar",
    whiskers="none",
)
_MASCULINE = _pools(
    face="oval square square round long broad",
    hair="parted parted slick cropped tousled curls bald receding locs queue",
    eyes="steady wide almond hooded",
    marks="none none none freckles scar lined",
    whiskers=f"none none {' '.join(CHOICES['whiskers'])}",
)
_FEMININE = _pools(
    face="oval round heart heart",
    hair="waves waves bob rolls bun braids long curls coils locs",
    eyes="lashes lashes almond wide",
    nose="small small straight wide",
    marks="none freckles lined earrings lipstick lipstick beauty-spot",
    whiskers="none",
)
_FINERY = ("cloche", "headscarf", "evening")
_USUALLY = _pools(
    hair_color="black black black black brown brown brown auburn ginger blond gray white",
    expression="resolute resolute smile smile grin wry wry serene stern",
    eyewear=f"{'none ' * 16} spectacles spectacles half-moons monocle eyepatch",
)


@dataclass(frozen=True, eq=False)
class Style:
    """How a game's portraits are drawn, and what its people wear."""

    medium: Literal["poster", "ink"]
    wardrobe: Pools

    def shuffled(self, dice: Random, species: str = "human") -> Parts:
        return self._drawn(dice, species, dice.choice([_MASCULINE, _FEMININE]))

    def default(self, seed: str, species: str = "human") -> Parts:
        """A face for someone of whom nothing is known, so it suits a man or a woman."""
        return _default(self, seed, species)

    def for_name(self, name: str) -> Parts:
        """A built-in hero's own face, or else one that follows from the name."""
        return _likenesses().get(fold(name)) or self.default(fold(name))

    def choices(self, parts: Parts, part: str) -> list[str]:
        """What a part can be changed to. A face and a skin stay within their species."""
        own = SPECIES[parts.species][part] if part in ("face", "skin") else CHOICES[part]
        offered = [*self.wardrobe.get(part, own), *SPECIES[parts.species].get(part, ())]
        return list(dict.fromkeys(offered))

    def changed(self, parts: Parts, part: str) -> Parts:
        """With the part's next choice, so that pressing on reaches them all."""
        choices, now = self.choices(parts, part), getattr(parts, part)
        place = choices.index(now) + 1 if now in choices else 0
        return parts.model_copy(update={part: choices[place % len(choices)]})

    def _drawn(self, dice: Random, species: str, look: Pools) -> Parts:
        pools = {**CHOICES, **_USUALLY, **self.wardrobe, **SPECIES["human"], **look}
        if look is not _FEMININE:
            pools |= {part: [c for c in pools[part] if c not in _FINERY] for part in self.wardrobe}
        if species != "human":
            pools |= {"eyewear": ["none"], "hat": ["none"], **SPECIES[species]}
        chosen = {part: dice.choice(pool) for part, pool in pools.items()}
        if chosen["skin"] in ("bronze", "brown", "deep"):
            chosen["hair_color"] = dice.choice(["black"] * 6 + ["brown", "gray", "white"])
        elif chosen["hair"] in ("locs", "coils"):
            chosen["hair"] = dice.choice(["tousled", "curls"])
        return Parts.model_validate(chosen)


POSTER = Style(
    "poster",
    _pools(
        hat=f"{'none ' * 9} fedora aviator captain beret cloche flat-cap top-hat turban headscarf "
        "space-helmet fedora aviator",
        collar="flight-jacket suit trench-coat uniform spacesuit evening overalls roll-neck "
        "lab-coat silk flight-jacket",
        backdrop="rays sun planet skyline rocket lightning",
    ),
)
INK = Style(
    "ink",
    _pools(
        hat=f"{'none ' * 6} tricorn bicorne plumed bandana watch-cap turban headscarf tricorn "
        "plumed bandana",
        collar="long-coat open-shirt epaulettes stripes cuirass cloak silk long-coat",
        backdrop="compass sea rigging stars clouds",
    ),
)
STYLES = {style.medium: style for style in (POSTER, INK)}


@lru_cache(maxsize=4096)
def _default(style: Style, seed: str, species: str) -> Parts:
    hats = [hat for hat in style.wardrobe["hat"] if hat != "turban"]
    return style._drawn(Random(seed), species, {**_EITHER, "hat": hats})


@cache
def _likenesses() -> dict[str, Parts]:
    drawn = yaml.load(Path(__file__).with_name("likenesses.yaml").read_bytes(), yaml.CBaseLoader)
    return {fold(name): Parts.model_validate(parts) for name, parts in drawn.items()}
