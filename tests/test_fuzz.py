"""Whatever a parser is given, it answers with a value or a refusal, and never with an error."""

import json
import os
import re
from contextlib import suppress
from decimal import Decimal
from io import BytesIO
from random import Random

import pytest
from django.db import transaction
from ruamel.yaml import YAML

from rsecampaign.accounts.models import User
from rsecampaign.adventures.contents import SerialContents
from rsecampaign.adventures.saving import SavedAdventure
from rsecampaign.adventures.writing import as_yaml
from rsecampaign.homebrew.pack_files import as_file, pack_for
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.files import heading, parse_document
from rsecampaign.rules.games import RULES
from rsecampaign.rules.numbers import dollars, json_number, read_money, read_whole
from rsecampaign.rules.refusal import Refusal
from rsecampaign.transfer.campaign_files import CampaignFile
from rsecampaign.transfer.campaign_import import import_campaign
from rsecampaign.transfer.tables import codec_of
from tests.support.adventures import add, sample
from tests.support.releases import FIRST
from tests.support.samples import SAMPLES
from tests.support.transfer import packed, unpacked

ROUNDS, SEED = int(os.environ.get("FUZZ_ROUNDS", 20)), os.environ.get("FUZZ_SEED", "")
DOCUMENTS = [
    *sorted(SAMPLES.glob("*.yaml")),
    *sorted(FIRST.glob("*-*.json")),
    *(path for rules in RULES.values() for path in rules.examples),
]
MARKS = [
    *"[]{}:,-?#&*!|>'\"%@\\\n\r\t\v\0 \x85\xa0\u2028\ufeff²٣🚀",
    *("[[Viz]]: ", "\n---\n", "%YAML 1.3\n", "\\U99999999", "\\ud800", "!!binary ", "<<: ", "&a "),
]
VALUES = [
    *(None, True, 0, -1, 0.07, 2**31, 2**63, 10**400, 1e308, float("nan"), float("inf")),
    *("", " ", "x", "²", "1,000", "$5", "9" * 5000, "0000-00-00", "9999-12-31", "\ud800"),
    *([], [[]], [None], ["x"], [0, [1], 0], {}, {"": ""}, {"x": {"y": []}}),
]


@pytest.fixture
def random(request):
    return Random(request.node.name + SEED)


def damaged(random, raw):
    for _ in range(random.randint(1, 3)):
        at, other = random.randrange(len(raw) + 1), random.randrange(len(raw) + 1)
        put = random.choice(
            [b"", random.randbytes(1), raw[other : other + 30], random.choice(MARKS).encode()]
        )
        raw = raw[:at] + put + raw[at + random.choice([0, 1, 1, 8]) :]
    return raw


def changed(random, value):
    """A copy with one value, at any depth, swapped for an awkward one."""
    if not (value and isinstance(value, dict | list)) or random.random() < 0.05:
        return random.choice(VALUES)
    copy = value.copy()
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = changed(random, value[key])
    return copy


def read(raw, name):
    with suppress(Refusal):
        document = parse_document(BytesIO(raw), name)
        if heading(document, "format").startswith("rsecampaign-pack/"):
            for game, rules in RULES.items():
                with suppress(Refusal):
                    rules.book([rules.built_in_pack(), pack_for(game, document)], ()).faults()
            return
        envelope = Envelope(document)
        book = envelope.book([envelope.rules.built_in_pack()])
        codec_of(envelope.game, envelope.kind).read(book, envelope.body)


@pytest.mark.parametrize("path", DOCUMENTS, ids=lambda path: path.name)
def test_files(random, path):
    raw = path.read_bytes()
    document = parse_document(BytesIO(raw), path.name)
    assert document == (YAML(typ="base").load(raw) if path.suffix == ".yaml" else json.loads(raw))
    for _ in range(ROUNDS * 3):
        read(damaged(random, raw), random.choice([path.name, "any.yaml"]))
        read(json.dumps(changed(random, document)).encode(), "any.json")


@pytest.mark.parametrize("game", RULES)
def test_adventures(table, random, game):
    """Whatever is accepted can also be added and saved."""
    table.begin(game)
    document = sample(game)
    raw = as_yaml(document).encode()
    for _ in range(ROUNDS):
        for file, name in (
            (damaged(random, raw), "any.yaml"),
            (json.dumps(changed(random, document)).encode(), "any.json"),
        ):
            with suppress(Refusal), transaction.atomic():
                serial = add(table, parse_document(BytesIO(file), name))
                SavedAdventure(table.referee.member, SerialContents(serial)).as_file()
                transaction.set_rollback(True)
    assert not table.campaign.pages.exists()


def test_any_text_survives_a_packs_yaml(random):
    """As we write it, and as release 3bcd583 did, with ruamel.yaml."""
    head = {"format": "rsecampaign-pack/1", "game": "lead-or-gold", "id": "a", "name": "A"}
    marks = [mark for mark in MARKS if mark != "\0"]
    for _ in range(ROUNDS * 5):
        text = "".join(random.choices([*marks, "word", "007", "no"], k=random.randint(1, 6)))
        pack = pack_for("lead-or-gold", head | {"rules": [{"id": "a", "name": "A", "text": text}]})
        name, ours = as_file(pack, {})
        assert pack_for("lead-or-gold", parse_document(BytesIO(ours), name)) == pack, ascii(text)
        YAML().dump({"text": text}, theirs := BytesIO())
        assert parse_document(BytesIO(theirs.getvalue()), name), ascii(text)


def with_a_member_spoiled(random, members):
    name = random.choice([name for name, raw in members.items() if raw])
    lines = members[name].splitlines() if name.endswith(".jsonl") else [members[name]]
    at = random.randrange(len(lines))
    if random.random() < 0.2:
        lines[at] = damaged(random, lines[at])
    else:
        lines[at] = json.dumps(changed(random, json.loads(lines[at]))).encode()
    return packed(members | {name: b"\n".join(lines)})


@pytest.mark.parametrize("game", RULES)
def test_archives(db, random, game):
    raw, user = (FIRST / f"{game}.rsecampaign").read_bytes(), User.objects.create_guest("Rae")
    members = unpacked(raw)
    for _ in range(ROUNDS // 2):
        index = raw.index(b"PK\1\2")
        for file in (
            damaged(random, raw),
            raw[:index] + damaged(random, raw[index:]),
            with_a_member_spoiled(random, members),
        ):
            with suppress(Refusal), transaction.atomic():
                import_campaign(CampaignFile(BytesIO(file)), user=user, key="a-key")
                transaction.set_rollback(True)
    assert not user.memberships.exists()


def test_numbers(random):
    for _ in range(ROUNDS * 200):
        typed = "".join(random.choices("0011259,,.. '$¢c-+−e_٣²½", k=random.randint(0, 9)))
        with suppress(ValueError):
            amount = read_money(typed)
            assert read_money(dollars(abs(amount))) == abs(amount), typed
            assert not re.search(r"[_½]|\de", typed)
        with suppress(ValueError):
            assert read_whole(typed) == read_money(typed), typed
        amount = Decimal(random.randrange(10**11)) / 100
        assert read_money(json.loads(json.dumps(json_number(amount)))) == amount
