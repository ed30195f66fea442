"""Heroes, as the API reads and plays them."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.files import Folded, Name
from rsecampaign.rules.packs import normalized
from rsecampaign.rules.rocketship.printout import sheet_data
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS
from sheets import calls
from sheets.api import BadInput, Change, CharacterApi, RollChange, as_bad_input, owed_call
from sheets.models import Character

from .actions import gear, health, rolling
from .fights.from_sheet import reload_weapon
from .heroes import carried, find_hero, played_hero
from .models import Hero, Item
from .views.rolls import SWITCHES, make_roll

PsycheKind = Annotated[Literal[PSYCHE_KINDS], Folded]  # type: ignore[valid-type]


def sheet(campaign: Campaign, character: Character) -> dict[str, Any]:
    hero = find_hero(campaign, character.pk)
    return sheet_data(hero.sheet) | {
        "life": hero.health.life,
        "non_lethal": hero.non_lethal,
        "state": hero.health.state,
        "psyche_left": {kind: hero.psyche.left(kind) for kind in PSYCHE_KINDS},
        "conditions": [one.name for one in hero.under],
        "cash": float(hero.cash),
        "gear": [
            {key: getattr(item, key) for key in ("id", "name", "quantity", "loaded", "spare")}
            for item in carried(hero)
        ],
    }


def _item(hero: Hero, word: str) -> Item:
    """What the hero carries with that id, or else the first thing of that name."""
    items, wanted = carried(hero), normalized(word)
    by_id = (item for item in items if str(item.pk) == wanted)
    named = (item for item in items if wanted in (normalized(item.name), item.equipment_id))
    if item := next(by_id, None) or next(named, None):
        return item
    raise BadInput(f"{hero.name} carries no “{word}”.")


class HeroRoll(RollChange):
    """Make a roll. Name a skill, a stat, a weapon or a talent. An attack takes a fight's turn."""

    skill: Name | None = Field(None, examples=["stealth"])
    """A skill's id or name."""
    stat: Annotated[Literal[STATS], Folded] | None = None  # type: ignore[valid-type]
    weapon: Name | None = None
    """The id or name of something in `gear`. The attack uses its ammo."""
    talent: Name | None = None
    """A psi talent's id or name. Its rung is then chosen on the sheet."""
    difficulty: Annotated[int, Field(ge=1, le=6)] | None = Field(None, examples=[5])
    """The lowest face that succeeds. Left out, it is what the roll's tray would start with."""
    edge: Annotated[int, Field(ge=0, le=99)] = 0
    """How many dice to edge."""
    psyche: PsycheKind | None = None
    """The kind of psyche dice to add."""
    psyche_dice: Annotated[int, Field(ge=1, le=9)] = 1
    shticks: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    """The ids or names of shticks to invoke."""
    gift: bool = False
    """Use a die that an ally has given."""
    half: bool = False
    """Make it a half action."""
    cover: bool = False
    burst: bool = False
    non_lethal: bool = False
    faces: Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], Field(max_length=99)] = ()
    """The faces of real dice, in place of the server's."""

    def apply(self, tap: Tap, character: Character) -> None:
        hero = played_hero(tap.member, character.pk)
        form = self.model_dump(include={"difficulty", "edge", "gift", *SWITCHES})
        form["psyche"] = self.psyche and f"{self.psyche}-{self.psyche_dice}"
        form["faces"] = "".join(map(str, self.faces))
        with as_bad_input():
            form["shticks"] = [hero.book.shticks.find(word).id for word in self.shticks]
            named = self._named(hero)
        if self.called:
            form["call"] = owed_call(character)
            named = named or [calls.terms(form, character=character)["roll"]]
        if len(named) != 1:
            raise BadInput("Name one thing to roll: a skill, a stat, a weapon or a talent.")
        make_roll(tap, hero.pk, form | {"roll": named[0]})

    def _named(self, hero: Hero) -> list[str]:
        named = [
            self.skill and f"skill.{hero.book.skills.find(self.skill).id}",
            self.stat and f"stat.{self.stat}",
            self.weapon and f"item.{_item(hero, self.weapon).pk}",
            self.talent and f"talent.{hero.book.talents.find(self.talent).id}",
        ]
        return [one for one in named if one]


class Life(Change):
    """Mark damage, healing or rest."""

    change: Annotated[Literal["damage", "non-lethal", "heal", "rest", "recover"], Folded] = Field(
        examples=["damage"]
    )
    """`recover` clears non-lethal damage."""
    amount: Annotated[int, Field(ge=1, le=999, examples=[3])] = 1
    """Points of life or, for a rest, days."""

    def apply(self, tap: Tap, character: Character) -> None:
        hero = played_hero(tap.member, character.pk)
        health.mark(tap, hero=hero, change=self.change, amount=self.amount)


class Ammo(Change):
    """Mark off a round, a burst, or a thing that is used up."""

    weapon: Name = Field(examples=["revolver"])
    """The id or name of something in `gear`."""
    burst: bool = False

    def apply(self, tap: Tap, character: Character) -> None:
        item = _item(played_hero(tap.member, character.pk), self.weapon)
        gear.mark(tap, item=item, burst=self.burst)


class HeroReload(Change):
    """Reload a weapon. The rounds come from its spares, and in a fight it is the hero's move."""

    weapon: Name = Field(examples=["revolver"])
    """The id or name of something in `gear`."""

    def apply(self, tap: Tap, character: Character) -> None:
        reload_weapon(tap, _item(played_hero(tap.member, character.pk), self.weapon))


class Psyche(Change):
    """Spend one psyche die, for a roll made away from the screen."""

    kind: PsycheKind = Field(examples=["aggression"])

    def apply(self, tap: Tap, character: Character) -> None:
        rolling.spend_die(tap, hero=played_hero(tap.member, character.pk), kind=self.kind)


API = CharacterApi(
    sheet, {"rolls": HeroRoll, "life": Life, "ammo": Ammo, "reload": HeroReload, "psyche": Psyche}
)
