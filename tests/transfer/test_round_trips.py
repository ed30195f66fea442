"""Export and then import is the identity, whatever has been played or typed."""

import random

import pytest
from django.db import transaction
from django.forms import model_to_dict
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from rsecampaign.rules import dice
from rsecampaign.rules.games import RULES
from rsecampaign.web.forms import LineField
from sheets.lead_or_gold.models import Fighter
from sheets.rocketship.models import Hero
from ships.lead_or_gold.models import Craft
from ships.rocketship.models import Vessel
from tests.support.releases import FIRST, export_name
from tests.support.samples import AWKWARD_NAME
from tests.support.table import Person, new_campaign
from tests.support.transfer import (
    bring_in,
    document,
    download,
    import_campaign,
    same_but_for_the_import,
)
from tests.support.walks import PARTS, Walk

NO_PLAY = {"accounts", "api", "api_renegades", "campaigns", "personal", "television", "transfer"}
# What belongs to one table, or to one moment of a fight there, and so is not in a single file.
STAYS = {
    Hero: "character sessions_credit gifts round_uses psi_roll psi_received conditions",
    Vessel: "ship fight out cloaked turn tried conditions "
    "star world au bound_star bound_world halted track",
    Fighter: "id campaign character weapons healed_in_scene rallied carried carried_to conditions",
    Craft: "ship repaired_in_scene conditions",
}


def columns(kind, thing):
    """Read from the rows themselves, so that a column which the file forgets is missed."""
    for model, stays in STAYS.items():
        if kind in stays.split():
            rows = model.objects.filter(**{kind: thing})
            yield from (model_to_dict(row, exclude=stays.split()) for row in rows)


def travels_whole(referee, kind, thing):
    file = document(referee, f"export-{kind}", thing)
    there = Person(user=referee.user)
    new_campaign(there, "There", referee.campaign.game)
    there.campaign.options = file.get("options", [])
    there.campaign.save()
    bring_in(there, file)
    copy = getattr(there.campaign, f"{kind}s").get()
    assert document(there, f"export-{kind}", copy) == file
    assert list(columns(kind, copy)) == list(columns(kind, thing)) != []
    return copy


@pytest.mark.parametrize("part", sorted(PARTS.keys() - NO_PLAY))
def test_after_any_play(table, part, monkeypatch):
    """The moves are every post in tests/routes, shuffled, so a new kind of move joins by itself."""
    chance = random.Random(part)
    monkeypatch.setattr(dice.secrets, "randbelow", chance.randrange)
    walk = Walk(table, PARTS[part])
    moves = [move for move in walk if move[1].method == "post" and "delete" not in move[0]]
    for name, route in chance.sample(moves, len(moves)):
        walk.request(min(route.allowed), name, route)
    referee = table.referee
    original = referee.member.campaign
    for character in original.characters.not_deleted():
        travels_whole(referee, "character", character)
    for ship in original.ships.filter(deleted_at=None):
        travels_whole(referee, "ship", ship)
    file = download(referee, "export-campaign")
    import_campaign(referee, file)
    same_but_for_the_import(file, download(referee, "export-campaign"))


texts = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r"), max_size=60)
names = texts.map(LineField().to_python).filter(bool)


@pytest.mark.parametrize("game", RULES)
@settings(max_examples=3, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(name=names, notes=texts.map(str.strip))
@example(name="007", notes="null")
@example(name=AWKWARD_NAME, notes="a: [b\n\n\t# c\u2028d")
def test_whatever_is_typed(db, game, name, notes):
    with transaction.atomic():
        referee = Person("Rae", may_make_campaigns=True)
        campaign = new_campaign(referee, name, game)
        for kind in ("character", "ship"):
            bring_in(referee, (FIRST / export_name(game, kind)).read_bytes())
        campaign.characters.update(name=name, notes=notes, background=notes)
        campaign.ships.update(name=name)
        character = travels_whole(referee, "character", campaign.characters.get())
        ship = travels_whole(referee, "ship", campaign.ships.get())
        copy = import_campaign(referee, download(referee, "export-campaign"))
        for one in (character, copy.characters.get()):
            assert (one.name, one.notes, one.background) == (name, notes, notes)
        assert ship.name == copy.ships.get().name == copy.name == name
        transaction.set_rollback(True)
