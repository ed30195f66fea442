"""Importing a character or a ship, from a file or from another campaign."""

from base64 import b64decode
from collections.abc import Iterator

from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Kind, Member
from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.campaigns.pictures import as_stored, portrait_of
from rsecampaign.campaigns.taps import Tap, tapping
from rsecampaign.homebrew.pack_files import pictures_named
from rsecampaign.rules.envelopes import IMPORTED, Envelope, entries_of
from rsecampaign.rules.files import placed
from rsecampaign.rules.games import RULES
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.rules.words import NAME_LIMIT, listed
from sheets import actions as sheet_actions
from sheets.models import Character
from ships import actions as ship_actions
from ships.models import Ship

from .exporting import character_document
from .new_entries import NewEntries
from .tables import codec_of

MOST_PICTURES = 5


def pictures_in(envelope: Envelope) -> dict[str, bytes]:
    wrapping, pictures = envelope.wrapping, {}
    if len(wrapping.pictures) > MOST_PICTURES:
        raise Refusal(f"pictures: A file holds {MOST_PICTURES} at most.")
    named = {name: f"homebrew.{at}" for name, at in pictures_named(envelope.homebrew).items()}
    for name, place in (named | {wrapping.portrait or "": "portrait"}).items():
        if name and name not in wrapping.pictures:
            raise Refusal(f"{place}: The file's “pictures” has none of that name.")
    for name, text in wrapping.pictures.items():
        with placed(f"pictures.{name:.8}…"):
            try:
                pictures[name] = as_stored(b64decode(text))
            except ValueError as error:
                raise Refusal("It is not in base64.") from error
    return pictures


class FileImport:
    """A file checked against one campaign, whose rules gain only the entries that they lack."""

    def __init__(self, campaign: Campaign, envelope: Envelope) -> None:
        self.campaign, self.envelope, rules = campaign, envelope, RULES[campaign.game]
        if envelope.game != campaign.game:
            raise Refusal(f"That {envelope.kind} is for {envelope.rules.title}, not {rules.title}.")
        here = any_book_of(campaign)
        brought = [
            (kind, one)
            for kind, one in entries_of(envelope.homebrew)
            if one.travels and not one.secret
        ]
        self.new = [(kind, one) for kind, one in brought if not getattr(here, kind).is_open(one.id)]
        self.differing = [
            one.name for kind, one in brought if getattr(here, kind).get(one.id, one) != one
        ]
        self.new_entries = NewEntries(campaign, self.new, pack_id=IMPORTED, name="Imported")
        if self.new:
            with placed("homebrew"):
                refuse_any(self.new_entries.book.faults())
        self.parsed = codec_of(campaign.game, envelope.kind).read(
            self.new_entries.book, envelope.body
        )

    @property
    def new_names(self) -> list[str]:
        return [entry.name for _, entry in self.new]

    @property
    def cautions(self) -> Iterator[str]:
        if self.differing:
            yield f"This table has its own {listed(self.differing)}, which will be used instead."
        if set(self.envelope.options) - set(self.campaign.options):
            yield "It was played with options that are off at this table."

    @property
    def objections(self) -> list[str]:
        """The reasons why only a referee may allow this import."""
        reasons = list(self.parsed.illegal)
        if self.new:
            reasons.append(f"It brings homebrew to this table: {listed(self.new_names)}.")
        return reasons

    def place(
        self, tap: Tap, pictures: dict[str, bytes], player: Member | None = None
    ) -> Character | Ship:
        """Create the character or ship. The caller checks `objections` first, and logs."""
        parsed, wrapping = self.parsed, self.envelope.wrapping
        self.new_entries.adopt(
            tap, {k: data for k, data in pictures.items() if k != wrapping.portrait}
        )
        thing: Character | Ship
        if self.envelope.kind == "ship":
            ship_actions.check_room(tap.campaign)
            thing = Ship.objects.create(campaign=tap.campaign, name=parsed.name)
        else:
            player = player or tap.member
            sheet_actions.check_room(player)
            face = pictures.get(wrapping.portrait or "")
            pixels = portrait_of(face, wrapping.portrait_crop) if face else None
            parts = wrapping.portrait_parts or self.envelope.rules.portraits.for_name(parsed.name)
            thing = Character.objects.create(
                campaign=tap.campaign,
                player=player,
                name=parsed.name,
                status=wrapping.status,
                portrait=pixels and tap.campaign.pictures.create(**pixels._asdict()),
                portrait_parts=parts.model_dump(),
                **parsed.texts,
            )
        parsed.place(tap, thing)
        return thing

    def log(self, tap: Tap, happens: str) -> None:
        text = f"{self.parsed.name} {happens}: {self.parsed.facts[0]}"
        if self.new:
            text += f". The rules gain {listed(self.new_names)}"
        tap.log(Kind.SHIP if self.envelope.kind == "ship" else Kind.CHARACTER, text)


def import_file(tap: Tap, *, envelope: Envelope, pictures: dict[str, bytes]) -> Character | Ship:
    """Import a character or a ship, with no undo. Objections stop all but a referee."""
    file_import = FileImport(tap.campaign, envelope)
    if not tap.member.is_referee:
        refuse_any(file_import.objections)
    thing = file_import.place(tap, pictures)
    file_import.log(tap, "is imported")
    return thing


def duplicate(tap: Tap, *, character: Character) -> None:
    name = f"{character.name[: NAME_LIMIT - len(' (copy)')]} (copy)"
    envelope = Envelope(character_document(tap.member, character) | {"name": name})
    file_import = FileImport(tap.campaign, envelope)
    player = tap.member if character.player.left_at else character.player
    file_import.place(tap, pictures_in(envelope), player)
    file_import.log(tap, "is made")


def send(tap: Tap, *, character: Character, there: Member, keep: bool) -> None:
    """Copy or move a character to the campaign of `there`, the sender's other membership."""
    envelope = Envelope(character_document(tap.member, character))
    with tapping(there) as arriving:
        file_import = FileImport(arriving.campaign, envelope)
        if objections := file_import.objections:
            advice = "" if there.is_referee else " Give that campaign's referee the file instead."
            arriving.overriding = tap.overriding
            arriving.forbid(" ".join(objections) + advice)
        seated = arriving.campaign.members.present()
        theirs = seated.filter(user__memberships=character.player).first()
        file_import.place(arriving, pictures_in(envelope), theirs)
        file_import.log(arriving, "arrives from another campaign")
    if not keep:
        tap.change(character, deleted_at=timezone.now())
    news = "" if keep else sheet_actions.aftermath(tap, character)
    happens = "is copied to" if keep else "leaves for"
    tap.log(Kind.CHARACTER, f"{character.name} {happens} another campaign{news}")
