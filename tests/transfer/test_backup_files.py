"""A damaged backup is refused, with the place and the cause."""

from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from rsecampaign.rules.refusal import Refusal
from rsecampaign.transfer.backups.files import check_backup
from tests.support import releases

BACKUP = releases.FIRST / releases.BACKUP
MANIFEST, MEMBERS = "rsecampaign-backup.json", "tables/campaigns.member.jsonl"


def edited(path, member, edit):
    with ZipFile(BACKUP) as old, ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, edit(old.read(name)) if name == member else old.read(name))
    return path


@pytest.mark.parametrize(
    ("member", "edit", "cause"),
    [
        (MANIFEST, lambda raw: raw.replace(b"backup/1", b"backup/2"), "later release"),
        (MANIFEST, lambda raw: raw.replace(b"0001_initial", b"9999_later", 1), "later release"),
        (MEMBERS, lambda raw: raw[:-9], "member.jsonl line .*not whole JSON"),
        (MEMBERS, lambda raw: raw.split(b"\n", 1)[1], r"has \d+ rows, not"),
        (MEMBERS, lambda raw: raw.replace(b"[1,", b'["one",', 1), "line 1: id cannot be “one”"),
        (MEMBERS, lambda raw: b"[" * 100_000, "nested too deep"),
    ],
)
def test_damage_is_named(tmp_path, member, edit, cause):
    with pytest.raises(Refusal, match=cause):
        check_backup(edited(tmp_path / "damaged", member, edit))


@pytest.mark.parametrize(("kept", "cause"), [(0, "empty"), (1, "not a backup"), (5000, "cut off")])
def test_a_cut_off_file_is_refused(tmp_path, kept, cause):
    (tmp_path / "cut").write_bytes(BACKUP.read_bytes()[:kept])
    with pytest.raises(Refusal, match=cause):
        check_backup(tmp_path / "cut")
