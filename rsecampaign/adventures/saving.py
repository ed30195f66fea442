"""Saving a serial as an adventure file, as it was written and not as play has left it."""

from base64 import b64encode
from io import BytesIO
from typing import Any

from django.db.models import Model
from django.utils.text import slugify

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.homebrew.models import PackPicture
from rsecampaign.homebrew.pack_files import compact_json, pictures_named
from rsecampaign.improvising.models import RandomTable
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.files import SIZE_LIMIT, parse_document
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import TEXT_LIMIT
from rsecampaign.story.links import link_key
from rsecampaign.story.markdown import names_linked, relinked
from rsecampaign.story.models import LINE_LIMIT, Page, PageKind
from rsecampaign.transfer.exporting import character_document
from rsecampaign.transfer.tables import codec_of
from sheets.games import game_of
from sheets.models import Character
from sheets.scene_buttons import Action
from ships.models import Ship

from .buttons import swapped
from .contents import Rows, SerialContents
from .documents import tidied
from .models import Part
from .names import free_names
from .needed_homebrew import homebrew_for, lists_of
from .reading import CheckedAdventure
from .schema import FAMILY, LISTS, Keys
from .writing import as_yaml


class SavedAdventure:
    """A serial as a document that any campaign of its game will take, or else a refusal."""

    def __init__(
        self,
        referee: Member,
        contents: SerialContents,
        *,
        chosen: Rows | None = None,
        credit: str | None = None,
    ) -> None:
        self.referee, self.contents, self.serial = referee, contents, contents.serial
        self.game, self.rows = referee.campaign.game, chosen or contents.usual
        self.left_out: list[str] = []
        """Why some buttons are missing from the file."""
        self._pictures: dict[str, str] = {}
        self._rules_named: list[Any] = [part.document for part in contents.parts]
        self._ships = [self._ship(ship) for ship in self.rows[Ship]]
        pages = [self.serial, *self.rows[Page]]
        self._names: dict[type[Model], dict[int, str]] = {
            Page: _named(pages, [page.title for page in pages]),
            RandomTable: _named(self.rows[RandomTable], map(str, self.rows[RandomTable])),
            Ship: _named(self.rows[Ship], [str(ship["name"]) for ship in self._ships]),
        }
        if credit is None:
            credit = self.serial.adventure.credit if hasattr(self.serial, "adventure") else ""
        self.document = self._write(credit)

    def _write(self, credit: str) -> Keys:
        contents, names, plan = self.contents, self._names, getattr(self.serial, "plan", None)
        villain = names[Page].get(plan.villain_id) if plan else None
        document: Keys = {
            "format": f"{FAMILY}/1",
            "game": self.game,
            **self._page(self.serial),
            "credit": credit,
            "villain": villain,
            "villain_is_secret": plan.villain_is_secret if plan and villain else None,
            "loose_ends": [
                {"text": self._text(end.text, LINE_LIMIT), "hidden": end.hidden}
                for end in contents.loose_ends
            ],
            "episodes": [
                {
                    "title": episode.title,
                    "notes": self._text(episode.notes),
                    "scenes": [
                        {
                            "title": scene.title,
                            "read_aloud": self._text(scene.read_aloud),
                            "notes": self._text(scene.notes),
                        }
                        for scene, _ in episode.scenes
                    ],
                }
                for episode in contents.episodes
            ],
            **{
                key: [self._page(page) for page in self.rows[Page] if page.kind == kind]
                for key, kind in LISTS.items()
            },
            "tables": [
                {"name": names[RandomTable][one.pk], "yields": one.yields, "rows": one.rows}
                for one in self.rows[RandomTable]
            ],
            "heroes": self._heroes(),
            "ships": [
                keys | {"name": names[Ship][ship.pk]}
                for ship, keys in zip(self.rows[Ship], self._ships, strict=True)
            ],
        }
        scenes = [scene for episode in contents.episodes for scene in episode.scenes]
        self._rules_named += [one.model_dump(mode="json") for _, some in scenes for one in some]
        document |= {"homebrew": self._homebrew(), "pictures": self._pictures}
        self.checked = CheckedAdventure(document, redraw=False)
        written = (scene for episode in document["episodes"] for scene in episode["scenes"])
        for keys, (scene, actions) in zip(written, scenes, strict=True):
            keys["buttons"] = [one for action in actions if (one := self._button(scene, action))]
        return tidied(self.game, document)

    def _text(self, text: str, limit: int = TEXT_LIMIT) -> str:
        """A text whose links lead to the same pages by the titles that they have in the file."""
        titles, linked = self._names[Page], names_linked(text)
        self._rules_named += linked
        pages = {link_key(name): self.contents.page_called(name) for name in linked}
        return relinked(text, {key: titles[pk] for key, pk in pages.items() if pk in titles}, limit)

    def _picture(self, title: str, text: str) -> str:
        """Keep a picture, given in base64, and return its name."""
        if known := next((name for name, one in self._pictures.items() if one == text), None):
            return known
        name = slugify(title)[:56] or "picture"
        name += f"--{len(self._pictures) + 1}" if name in self._pictures else ""
        self._pictures[name] = text
        return name

    def _page(self, page: Page) -> Keys:
        title, cast = self._names[Page][page.pk], game_of(page.campaign).cast
        keys: Keys = {"title": title, "tagline": page.tagline}
        keys |= {"text": self._text(page.text), "secret": self._text(page.secret)}
        if picture := page.picture:
            keys["picture"] = self._picture(title, _base64(picture.whole or picture.data))
            if picture.whole and page.kind == PageKind.PERSON:
                keys["picture_crop"] = picture.crop
        if page.kind not in (PageKind.SERIAL, PageKind.HANDOUT):
            keys["featured"] = page.pk in self.contents.billed
        if page.kind == PageKind.PERSON:
            keys["portrait_parts"] = page.drawn_parts(self.game).model_dump()
        if page.kind == PageKind.PERSON and cast.model:
            keys["stats"] = cast.model.values_of(page) or None
            self._rules_named.append(keys["stats"])
        if pins := self.contents.pins_of(page):
            targets = [self._names[Page].get(pin.target_id or 0) for pin in pins]
            keys["pins"] = [
                {"x": pin.x, "y": pin.y, "label": pin.label, "page": target}
                | {"hidden": pin.hidden or (pin.is_secret and not target)}
                for pin, target in zip(pins, targets, strict=True)
                if pin.label or target
            ]
        return keys

    def _ship(self, ship: Ship) -> Keys:
        if part := Part.objects.filter(ship=ship).first():
            keys = part.document
        else:
            body = codec_of(self.game, "ship").write(self.referee, ship)
            # The crew writes what is in the hold.
            keys = _without(body.keys, "hold")
            self._rules_named += body.uses
        self._rules_named.append(keys)
        return {"name": ship.name} | _without(keys, "format", "game")

    def _heroes(self) -> list[Keys]:
        files = [
            (one.document, {"pitch": one.pitch, "tie": self._text(one.tie)})
            for one in self.serial.ready_made_heroes.order_by("pk")
        ]
        for character in self.rows[Character]:
            files.append(
                (_without(character_document(self.referee, character), "notes", "status"), {})
            )
        heroes = []
        for document, more in files:
            wrapping = Envelope(document).wrapping
            keys = _without(document, "format", "game", "homebrew", "pictures", "portrait")
            if face := wrapping.pictures.get(wrapping.portrait or ""):
                keys["portrait"] = self._picture(str(document.get("name")), face)
            self._rules_named += [keys, wrapping.homebrew]
            heroes.append(keys | more)
        return heroes

    def _homebrew(self) -> Keys:
        campaign = self.referee.campaign
        pack = homebrew_for(self.game, any_book_of(campaign), self._rules_named, secrets=True)
        shown = PackPicture.objects.filter(campaign=campaign, digest__in=pictures_named(pack))
        self._pictures |= {one.digest: _base64(one.data) for one in shown.order_by("digest")}
        return lists_of(pack)

    def _button(self, scene: object, action: Action) -> Keys | None:
        def name_of(model: type[Model], pk: int | str) -> str:
            return self._names[model][pk] if isinstance(pk, int) else pk

        try:
            keys = swapped(action, name_of)
        except KeyError:
            self.left_out.append(f"“{action.title}”, in {scene}, names something that is left out.")
            return None
        try:
            self.checked.button_from(keys)
        except Refusal as refusal:
            self.left_out.append(f"“{action.title}”, in {scene}. {refusal}")
            return None
        return keys

    def as_file(self) -> tuple[str, bytes]:
        """The file's extension and content: YAML, which is easier to edit, if that fits."""
        words = as_yaml(_without(self.document, "pictures")).encode()
        ending = ".yaml" if len(words) < SIZE_LIMIT * 0.9 else ".json"
        content = (as_yaml if ending == ".yaml" else compact_json)(self.document).encode()
        parse_document(BytesIO(content), ending)
        return ending, content


def _named(rows: list[Any], names: Any) -> dict[int, str]:
    return {row.pk: name for row, name in zip(rows, free_names(names, ()), strict=True)}


def _without(keys: Keys, *names: str) -> Keys:
    return {key: value for key, value in keys.items() if key not in names}


def _base64(data: bytes | memoryview) -> str:
    return b64encode(data).decode()
