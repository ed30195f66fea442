import sys
from argparse import ArgumentParser
from codecs import BOM_UTF8
from collections import defaultdict
from io import BytesIO
from pathlib import Path
from typing import Any

from rsecampaign.adventures.reading import CheckedAdventure, is_adventure
from rsecampaign.homebrew.pack_files import pictures_in as check_pack_pictures
from rsecampaign.rules.envelopes import Envelope, game_in
from rsecampaign.rules.files import (
    ILLUSTRATED_LIMIT,
    check_format,
    heading,
    opened_file,
    parse_document,
    placed,
    read_document,
)
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.transfer.backups.files import BACKUP, check_backup
from rsecampaign.transfer.campaign_files import CAMPAIGN, CampaignFile
from rsecampaign.transfer.importing import pictures_in
from rsecampaign.transfer.tables import codec_of

from ..rules_command import RulesCommand, packs_for

STDIN = Path("-")


def _piped() -> dict[str, Any]:
    content = sys.stdin.buffer.read(ILLUSTRATED_LIMIT + 1)
    is_json = content.removeprefix(BOM_UTF8).lstrip().startswith(b"{")
    return parse_document(BytesIO(content), ".json" if is_json else ".yaml")


class Command(RulesCommand):
    help = (
        "Check characters, ships, adventures, packs, campaigns and backups. "
        "Packs serve the files after them."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", type=Path, nargs="+", metavar="FILE")

    def handle(self, *, files: list[Path], **options: Any) -> None:
        self.packs: dict[str, list[Path]] = defaultdict(list)
        faults: list[str] = []
        for path in files:
            try:
                self._check(path)
            except Refusal as refusal:
                faults += refusal.reasons
            else:
                self.stdout.write(f"{path}: fine")
        refuse_any(faults)

    def _check(self, path: Path) -> None:
        with placed(path):
            if BACKUP.is_at(path):
                check_backup(path)
                return
            if CAMPAIGN.is_at(path):
                with opened_file(path) as file:
                    CampaignFile(file).check()
                return
            document = _piped() if path == STDIN else read_document(path)
            if is_adventure(document):
                game = game_in(document)
                CheckedAdventure(document, packs=packs_for(game, self.packs[game]))
                return
            if not heading(document, "format").startswith("rsecampaign-pack"):
                self._check_one(Envelope(document))
                return
            check_format(document, "rsecampaign-pack")
            game = game_in(document)
            if path == STDIN:
                raise Refusal("Name a pack's file, in place of piping it.")
        *_, pack = packs_for(game, [*self.packs[game], path])
        with placed(path):
            check_pack_pictures(pack)
        self.packs[game].append(path)

    def _check_one(self, envelope: Envelope) -> None:
        book = envelope.book(packs_for(envelope.game, self.packs[envelope.game]))
        refuse_any(list(codec_of(envelope.game, envelope.kind).read(book, envelope.body).illegal))
        pictures_in(envelope)
