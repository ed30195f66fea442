"""Stars, lanes and worlds, as a pack holds them."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ...files import Folded, Name, NameOf, Prose
from ...numbers import Coordinate, Distance
from ...packs import Among, Entry, Id, Positive

UNCLAIMED = "Unclaimed"
StarId = Annotated[Id, Among(("stars",))]


class Charted(Entry):
    travels: ClassVar[bool] = False

    hidden: Annotated[bool, Field(title="Starts hidden")] = False
    """Players know nothing of it until a referee reveals it on the chart."""

    @property
    def unsaid(self) -> set[str]:
        return {"hidden"}


class Star(Charted):
    x: Annotated[Coordinate, Field(examples=[0])]
    """Light-years from Sol, toward the galaxy's center."""
    y: Annotated[Coordinate, Field(examples=[0])]
    """Along the galaxy's spin."""
    z: Annotated[Coordinate, Field(examples=[0])]
    """Toward its north pole."""
    spectrum: Annotated[str, Field(max_length=40, title="Class")] = ""
    """Such as “G” or “K, white dwarf”."""
    power: Name = UNCLAIMED
    """Who holds it, which gives it its color on the chart."""

    @property
    def position(self) -> tuple[float, float, float]:
        return self.x, self.y, self.z

    def group(self, name_of: NameOf) -> str:
        return self.power


class Lane(Charted):
    stars: Annotated[tuple[StarId, StarId], Field(examples=[["sol", "alpha-centauri"]])]
    """Its two ends. Stars within 9.5 light-years have a lane already, which this replaces."""
    days: Positive | None = None
    """Leave it out for a day to each light-year."""
    closed: bool = False
    """No ship can jump between these stars."""

    @model_validator(mode="after")
    def _has_two_ends(self) -> Self:
        if self.stars[0] == self.stars[1]:
            raise ValueError("A lane must join two different stars")
        return self


class World(Charted):
    star: Annotated[StarId, Field(examples=["sol"])]
    au: Annotated[Distance, Field(title="AU from its star")] = 1.0
    power: Name = UNCLAIMED
    language: Name = "English"
    port: Annotated[Literal["none", "rough", "full"], Folded] = "none"
    hook: Annotated[Prose, Field(title="Secret hook")] = ""
    """Only referees read this."""

    @property
    def has_port(self) -> bool:
        return self.port != "none"

    def group(self, name_of: NameOf) -> str:
        return name_of("stars", self.star)

    def for_players(self) -> Self:
        return self.model_copy(update={"hook": ""})
