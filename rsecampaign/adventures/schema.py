"""The keys of an adventure file. Whatever differs by game is left as plain data for `reading`."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from rsecampaign.plans.actions import MOST_BUTTONS, MOST_SCENES
from rsecampaign.rules.files import Folded, Name, Prose, Record
from rsecampaign.rules.portraits import Parts
from rsecampaign.rules.random_tables import MOST_ROWS, Yields
from rsecampaign.rules.words import one_line
from rsecampaign.showing.models import SPAN
from rsecampaign.showing.pins import MOST_PINS
from rsecampaign.story.models import LINE_LIMIT, PageKind

FAMILY = "rsecampaign-adventure"
MOST_EPISODES, MOST_PAGES, MOST_PICTURES, MOST_LOOSE_ENDS = 30, 100, 40, 50
MOST_HEROES, MOST_SHIPS, MOST_TABLES, MOST_SCENES_IN_ALL = 12, 12, 20, 200
MOST_SHOWINGS, MOST_PICTURE_MB = 100, 30
"""Each page and hero stores its own copy of a picture, so these count every use."""
LISTS = {
    "cast": PageKind.PERSON,
    "places": PageKind.PLACE,
    "factions": PageKind.FACTION,
    "handouts": PageKind.HANDOUT,
}
"""The kind of page that each list holds."""


def _on_one_line(text: object) -> object:
    return one_line(text) if isinstance(text, str) else text


Title = Annotated[Name, BeforeValidator(_on_one_line)]
Line = Annotated[str, StringConstraints(max_length=LINE_LIMIT), BeforeValidator(_on_one_line)]
Text = Annotated[Prose, AfterValidator(lambda text: text.replace("\r\n", "\n"))]
PictureName = Annotated[str, StringConstraints(min_length=1, max_length=64), Folded]
Spot = Annotated[int, Field(ge=0, le=SPAN)]
Keys = dict[str, Any]


class Written(Record):
    title: Title
    tagline: Line = ""
    text: Text = ""
    """What players read once it is revealed. Markdown, with [[Name]] links."""
    secret: Text = ""
    """What only referees read, until they let it out."""
    picture: PictureName | None = None
    """The name of one of the file's pictures."""


class PageInFile(Written):
    id: Title | None = None
    """A short name by which buttons and pins may call it, in place of its title."""


class Featured(PageInFile):
    featured: bool = True
    """Whether the serial's page lists it."""


class Person(Featured):
    stats: Name | Keys | None = None
    """Fighting figures, or the id or name of an enemy whose figures they are."""
    picture_crop: Annotated[int, Field(ge=0, le=100)] | None = None
    """Where the portrait's square lies along the picture's longer side."""
    portrait_parts: Parts | None = None
    """The parts of the portrait that is drawn if there is no picture."""


class PinInFile(Record):
    x: Spot
    """In thousandths of the picture's width, from the left."""
    y: Spot
    """In thousandths of its height, from the top."""
    label: Title | None = None
    page: Title | None = None
    """The page that it leads to."""
    hidden: bool = False


class Place(Featured):
    pins: Annotated[tuple[PinInFile, ...], Field(max_length=MOST_PINS)] = ()


class SceneInFile(Record):
    title: Title
    read_aloud: Text = ""
    notes: Text = ""
    buttons: Annotated[tuple[Keys, ...], Field(max_length=MOST_BUTTONS)] = ()


class EpisodeInFile(Record):
    title: Title | None = None
    notes: Text = ""
    """The referee's plans and secrets for the whole episode."""
    scenes: Annotated[tuple[SceneInFile, ...], Field(max_length=MOST_SCENES)] = ()


class LooseEndInFile(Record):
    text: Annotated[Line, StringConstraints(min_length=1)]
    hidden: bool = True


class TableInFile(Record):
    name: Title
    id: Title | None = None
    yields: Annotated[Yields, Folded] = Yields.IDEA
    rows: Annotated[tuple[str, ...], Field(min_length=2, max_length=MOST_ROWS)]


class HeroKeys(Record):
    """What a ready-made hero has besides the keys of a character file."""

    pitch: Line = ""
    """Why a player would choose them."""
    tie: Annotated[Text, Field(max_length=1000)] = ""
    """What binds them to this story."""


class ShipKeys(Record):
    """What a ship has besides the keys of a ship file."""

    id: Title | None = None


class Head(Record):
    format: Annotated[Literal["rsecampaign-adventure/1"], Folded]
    game: Annotated[str, Folded]


class AdventureFile(Written, Head):
    """A serial, with all that it takes to run it."""

    credit: Line = ""
    """Who wrote it, and on what terms."""
    villain: Title | None = None
    villain_is_secret: bool = True
    loose_ends: Annotated[tuple[LooseEndInFile, ...], Field(max_length=MOST_LOOSE_ENDS)] = ()
    episodes: Annotated[tuple[EpisodeInFile, ...], Field(min_length=1, max_length=MOST_EPISODES)]
    cast: Annotated[tuple[Person, ...], Field(max_length=MOST_PAGES)] = ()
    places: Annotated[tuple[Place, ...], Field(max_length=MOST_PAGES)] = ()
    factions: Annotated[tuple[Featured, ...], Field(max_length=MOST_PAGES)] = ()
    handouts: Annotated[tuple[PageInFile, ...], Field(max_length=MOST_PAGES)] = ()
    tables: Annotated[tuple[TableInFile, ...], Field(max_length=MOST_TABLES)] = ()
    heroes: Annotated[tuple[Keys, ...], Field(max_length=MOST_HEROES)] = ()
    ships: Annotated[tuple[Keys, ...], Field(max_length=MOST_SHIPS)] = ()
    homebrew: Keys = {}
    """A pack's lists, with the entries that the rest of the file names."""
    pictures: Annotated[dict[PictureName, str], Field(max_length=MOST_PICTURES)] = {}
    """Raster pictures in base64, by name."""
