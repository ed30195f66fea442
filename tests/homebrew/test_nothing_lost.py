"""Whatever is done to the packs, putting them back gives every sheet and ship as it was."""

import random
import re
from copy import deepcopy

import pytest

from rsecampaign.campaigns.packs import any_book_of
from rsecampaign.homebrew.differences import readings
from rsecampaign.homebrew.drafts import DraftPacks
from rsecampaign.homebrew.models import Cut
from rsecampaign.homebrew.pack_files import document_of
from rsecampaign.rules import lead_or_gold, rocketship
from rsecampaign.rules.games import RULES
from rsecampaign.rules.rocketship.character_file import CharacterFile, read_character
from sheets.lead_or_gold.models import Fighter
from sheets.rocketship.models import Item
from ships.lead_or_gold.models import Craft
from ships.rocketship.models import Vessel
from tests.support.homebrew import adopt, upload
from tests.support.renegades import SLOOP
from tests.support.samples import BOOK
from tests.support.ships import Flight
from tests.support.snapshots import snapshot
from tests.support.table import Table

PRIMARY = BOOK.classes["soldier"].primary
JUGGLING = {"id": "juggling", "name": "Juggling", "stat": PRIMARY, "psyche": "logic"}


def copied(game, kind, key, **changes):
    [entry] = [one for one in getattr(RULES[game].built_in_pack(), kind) if one.id == key]
    return entry.model_dump(mode="json") | {"source": "homebrew"} | changes


def wasp(**changes):
    return copied(rocketship.GAME, "packets", "starfighter", id="wasp", **changes)


def tiny_wasp():
    helm = {"id": "pilot", "name": "Helm", "skills": ["drive"], "controls": [{"kind": "armor"}]}
    bare = {"weapons": [], "systems": [], "parts": [], "surfaces": [], "stations": [helm]}
    return wasp(structure=5, armor=1, fuel=1, **bare)


def battered(table):
    ship = Flight(table, "wasp")
    for track, change in (("structure", -9), ("armor", -3), ("fuel", -4)):
        table.referee.taps("mark_track", ship, track=track, change=change)
    for box, state in (("system:detector", "offline"), ("surface:3", "damaged")):
        table.referee.taps("set_box", ship, box=box, state=state)
    return ship


def stage_rocketship(table):
    """Gives the packs that the party is built from, and some drastic other versions of entries."""
    game = rocketship.GAME
    ours = {
        "skills": [JUGGLING],
        "classes": [copied(game, "classes", "soldier", life_per_level=4)],
        "equipment": [copied(game, "equipment", "revolver", name="Colt", capacity=8)],
    }
    upload(table.referee, **ours)
    upload(table.referee, id="yard", packets=[wasp()])
    adopt(table.referee)
    table.recruit(table.ann, "Vet", level=6)
    table.ann.taps("life", table.joe, change="damage", amount=4)
    table.ann.taps("spend", table.joe, kind="logic")
    Item.objects.filter(equipment_id="revolver").update(loaded=8)
    Item.objects.filter(equipment_id="revolver", hero=table.sam).update(name="Old Faithful")
    battered(table)
    return {
        "skills": [{"stat": "grace"}, {"psyche": "class"}],
        "classes": [{"primary": "will"}, {"shticks": []}, {"aggression": 9, "logic": 0}],
        "equipment": [{"capacity": 1}, {"capacity": None}],
        "packets": [tiny_wasp(), {"structure": 1}, {"surfaces": []}],
    }


def stage_lead_or_gold(table):
    game, rae = lead_or_gold.GAME, table.referee
    culture = RULES[game].built_in_pack().cultures[0].id
    weapons = [
        copied(game, "weapons", "small-pistol", shots=4),
        {"id": "harpoon", "name": "Harpoon"},
    ]
    upload(rae, game=game, weapons=weapons, armor=[{"id": "oilskin", "name": "Oilskin"}])
    upload(rae, game=game, id="yard", cultures=[copied(game, "cultures", culture)])
    adopt(rae)
    held = [
        {"id": key, "fired": fired, "loading": 0}
        for key, fired in (("small-pistol", 3), ("harpoon", 0))
    ]
    Fighter.objects.filter(character=table.joe).update(
        weapons=held, armor="oilskin", culture=culture
    )
    rae.taps("crafts:build", name="Gull", **SLOOP)
    return {
        "weapons": [{"shots": 1}, {"shots": None}, {"dice": 9}],
        "armor": [{"resist": 9}, {"penalty": 9}],
        "cultures": [{"virtues": ["Salt", "Tar", "Rope"]}],
    }


STAGES = {rocketship.GAME: stage_rocketship, lead_or_gold.GAME: stage_lead_or_gold}


def meddle(rae, rng, originals, drastic):
    key = rng.choice(sorted(originals))
    pack, present = deepcopy(originals[key]), key in DraftPacks(rae.campaign).packs
    deed = rng.choice(["edit", "edit", "edit", "take out", "switch", "delete"])
    if present and deed in ("switch", "delete"):
        return rae.taps(f"{deed}-pack", key, on=rng.choice(["yes", "no", "no"]))
    for kind in sorted(drastic.keys() & pack.keys()):
        if deed == "take out":
            pack[kind].pop(rng.randrange(len(pack[kind])))
        else:
            rng.choice(pack[kind]).update(
                rng.choice([*drastic[kind], {"name": "Renamed"}, {"retired": True}])
            )
    return upload(rae, **pack)


def adopt_any_change(rae):
    if "Adopt these" in rae.reads("review-packs"):
        adopt(rae)


def everything(table):
    """Each sheet's and ship's numbers, its page as drawn, and its rows."""
    rae = table.referee
    paths = [rae.url("sheet", one) for one in table.campaign.characters.order_by("pk")]
    paths += [rae.url("overview", ship) for ship in Vessel.objects.all()]
    paths += [ship.get_absolute_url() for ship in Craft.objects.all()]
    pages = [
        re.search("<main.*</main>", rae.client.get(path, follow=True).text, re.DOTALL)[0]
        for path in paths
    ]
    rows = snapshot(leave_out=("Campaign", "Entry", "Draft", "PackRevision"))
    return readings(rae.campaign), pages, rows


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", RULES)
def test_packs_put_back_leave_every_sheet_and_ship_as_it_was(db, game, seed):
    table, rng = Table(game), random.Random(seed)
    rae, drastic = table.referee, STAGES[game](table)
    originals = {key: document_of(pack) for key, pack in DraftPacks(rae.campaign).packs.items()}
    before, disturbed = everything(table), False
    for _ in range(8):
        meddle(rae, rng, originals, drastic)
        adopt_any_change(rae)
        disturbed |= everything(table) != before
    for key, pack in originals.items():
        upload(rae, **pack)
        rae.taps("switch-pack", key, on="yes")
    adopt_any_change(rae)
    assert disturbed
    assert everything(table) == before


@pytest.mark.parametrize("how", ["remove-entry", "switch-pack", "delete-pack"])
def test_a_hero_keeps_their_training_in_a_retired_skill(table, how):
    rae = table.referee
    upload(rae, skills=[JUGGLING])
    adopt(rae)
    rae.taps(how, "ours", kind="skills", entry="juggling", on="no")
    assert "No number changes" in rae.reads("review-packs")
    adopt(rae)
    assert 'Juggling <span class="tag">retired' in table.ann.reads("sheet", table.joe)
    choices = table.hero(table.joe).sheet.choices
    points = {f"points-{skill}": spent for skill, spent in choices.skill_points.items()}
    creation = {"class_id": "soldier", "bonus": choices.stat_bonuses, **points}
    table.ann.taps("correct_creation", table.joe, focus="soul", **creation)
    sheet, newcomer = table.hero(table.joe).sheet, table.hero(table.recruit(table.bob, "New")).sheet
    assert (sheet.ranks["juggling"], sheet.warnings, "juggling" in newcomer.ranks) == (1, [], False)
    _, from_file = read_character(any_book_of(rae.campaign), character_keys(table))
    assert from_file.ranks == sheet.ranks


def character_keys(table):
    document = table.ann.get("export-character", table.joe).json()
    return {key: document[key] for key in document.keys() & {"class", *CharacterFile.model_fields}}


def test_what_play_has_changed_since_is_not_put_back(table):
    rae = table.referee
    upload(rae, packets=[wasp()])
    adopt(rae)
    ship = battered(table)
    upload(rae, packets=[tiny_wasp()])
    adopt(rae)
    rae.taps("mark_track", ship, track="structure", change=5)
    other = Flight(table, "starfighter")
    upload(rae, packets=[wasp()])
    assert f"{wasp()['fuel'] - 4} of {wasp()['fuel']}" in rae.reads("review-packs")
    assert ship.hull.fuel_used == 1
    adopt(rae)
    assert (ship.hull.damage, ship.hull.fuel_used, ship.hull.offline) == (0, 4, ["detector"])
    assert (ship.aboard.crew, len(other.aboard.crew), Cut.objects.count()) == ([], 2, 0)


def renames(rae):
    """The party's part of Differences, as (label, before, after)."""
    rae.campaign.refresh_from_db()
    return {line for _, lines in rae.get("review-packs").context["touched"] for line in lines}


def test_a_renamed_shtick_skill_or_station_is_shown_as_renamed(table):
    rae, soldier, packet = table.referee, copied(rocketship.GAME, "classes", "soldier"), wasp()
    upload(rae, skills=[JUGGLING], packets=[packet])
    adopt(rae)
    Flight(table, "wasp")
    shtick = soldier["shticks"][0]["name"]
    soldier["shticks"][0]["name"], packet["stations"][0]["name"] = "Grit", "Helm"
    upload(rae, skills=[JUGGLING | {"name": "Tossing"}], packets=[packet], classes=[soldier])
    assert renames(rae) == {
        ("Renamed", shtick, "Grit"),
        ("Renamed", "Juggling", "Tossing"),
        ("Renamed", "Pilot's seat", "Helm's seat"),
    }
    assert ">gone<" not in rae.reads("review-packs")


def test_lead_or_gold_shows_a_renamed_weapon_and_marks_a_retired_one(db):
    table = Table(game := lead_or_gold.GAME)
    blade = copied(game, "weapons", "large-blade")
    upload(table.referee, game=game, weapons=[blade | {"name": "Claymore", "retired": True}])
    assert renames(table.referee) == {("Renamed", blade["name"], "Claymore")}
    adopt(table.referee)
    assert 'Claymore <span class="tag">retired' in table.ann.reads("sheet", table.joe)
