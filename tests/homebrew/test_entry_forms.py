"""The homebrew form, for every game's every kind of entry."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import strip_tags

from rsecampaign.homebrew.drafts import DraftPacks
from rsecampaign.homebrew.entry_form import EntryForm, Subject, as_a_copy
from rsecampaign.homebrew.inputs import ROOT
from rsecampaign.homebrew.models import Draft
from rsecampaign.rules.games import RULES
from tests.support.homebrew import Editor, drafted, upload
from tests.support.samples import AWKWARD_NAME, BOOK, picture
from tests.support.table import Person, new_campaign

JUGGLING = {"id": "jug", "name": "Juggling", "stat": "agility", "psyche": "logic"}


@pytest.fixture
def rae(db):
    referee = Person("Rae", may_make_campaigns=True)
    new_campaign(referee, "Raiders of Ceres")
    return referee


@pytest.mark.parametrize("game", RULES)
def test_every_built_in_entry_survives_the_form(rae, game):
    bench = DraftPacks(new_campaign(rae, "Any", game))
    built_in, pack = bench.rules.built_in_pack(), bench.blank_pack("Ours")
    for kind in built_in.lists():
        for entry in getattr(built_in, kind):
            start = {ROOT: entry.model_dump(mode="json")}
            form = EntryForm(Subject(bench, pack, kind, entry.id), {}, start)
            assert (form.faults, form.entry.model_dump()) == ([], entry.model_dump())
        copy = EntryForm(Subject(bench, pack, kind), {}, {ROOT: as_a_copy(game, kind, entry)})
        assert (copy.entry.id != entry.id, copy.entry.source) == (True, "homebrew")


@pytest.mark.parametrize("game", RULES)
def test_every_kind_can_be_copied_and_started_through_the_page(rae, game):
    new_campaign(rae, "Any", game)
    built_in = RULES[game].built_in_pack()
    for kind in built_in.lists():
        assert Editor(rae, kind).press().values["e.name"][0].startswith("New ")
        original = getattr(built_in, kind)[0]
        assert Editor(rae, kind, entry=original.id).saves()
        assert getattr(drafted(rae), kind)[original.id].model_dump() == original.model_dump()
        assert Editor(rae, kind, entry=original.id, copy="").saves()
        assert getattr(drafted(rae), kind).find(f"{original.name} (copy)")


@pytest.mark.parametrize("kind", RULES["rocketship-empires"].pack.lists())
def test_a_new_entry_needs_only_a_name(rae, kind):
    assert Editor(rae, kind).fill(name="Ünusual Thing").saves()
    assert getattr(drafted(rae), kind)["unusual-thing"].name == "Ünusual Thing"


def test_a_copied_class_has_shticks_of_its_own(rae):
    assert Editor(rae, "classes", entry="soldier", copy="").fill(name="Marine").saves()
    marine = drafted(rae).classes["marine"]
    assert not {one.id for one in marine.shticks} & set(BOOK.shticks)
    assert marine.shticks[7].replaces == marine.shticks[4].id


def test_only_what_was_changed_becomes_homebrew(rae):
    assert Editor(rae, "classes", entry="soldier").fill(shticks__1__effects__0__amount="5").saves()
    soldier = drafted(rae).classes["soldier"]
    assert soldier.source == "homebrew"
    assert [one.source for one in soldier.shticks[:3]] == ["published", "homebrew", "published"]


def test_rows_are_copied_moved_and_removed(rae):
    form = Editor(rae, "classes").fill(name="Marine").press("add e.shticks").press("add e.shticks")
    form.fill(shticks__0__name="First", shticks__1__name="Second")
    form.fill(shticks__copy="advanced-commando-training").press("copy e.shticks")
    assert form.press("up e.shticks.2").press("remove e.shticks.0").saves()
    copied, second = drafted(rae).classes["marine"].shticks
    assert (copied.id, copied.replaces, second.id) == (
        "advanced-commando-training-2",
        None,
        "second",
    )
    assert copied.effects == BOOK.shticks["advanced-commando-training"].effects


def test_a_fault_is_shown_at_its_input_and_nothing_typed_is_lost(rae):
    form = Editor(rae, "classes", entry="soldier")
    form.fill(text="\r\nTwo\r\nlines", shticks__1__effects__0__amount="lots", shticks__2__name=" ")
    assert not form.saves()
    assert "Atlantean Born · Life · Amount</bdi></a>: This should be a whole number" in form.html
    assert form.html.count('aria-invalid="true"') == 2
    assert form.values["e.text"] == ["\r\nTwo\r\nlines"]
    assert form.values["e.shticks.1.effects.0.amount"] == ["lots"]
    assert not Draft.objects.exists()
    assert form.fill(shticks__1__effects__0__amount=" −２ ", shticks__2__name="Boss").saves()
    soldier = drafted(rae).classes["soldier"]
    assert (soldier.text, soldier.shticks[1].effects[0].amount) == ("Two\nlines", -2)


def test_a_quick_build_must_be_legal(rae):
    form = Editor(rae, "classes", entry="soldier")
    assert "spends 16 skill points of 18" in form.fill(free_points="2").preview()
    first = form.values["e.quick_build.0.skill_points.0.skill"]
    form.fill(free_points="0", quick_build__0__skill_points__1__skill=first)
    assert "is listed more than once" in form.preview()


def test_names_in_any_script_get_ids_that_renaming_leaves_alone(rae):
    assert Editor(rae, "schools").fill(name="零戦").saves()
    assert Editor(rae, "schools").fill(name="零戦").saves()
    first, second = list(drafted(rae).schools)[-2:]
    assert second == f"{first}-2"
    assert Editor(rae, "schools", entry=first).fill(name=AWKWARD_NAME).saves()
    assert drafted(rae).schools[first].name == AWKWARD_NAME


def test_a_new_entry_never_takes_the_id_of_one_switched_off(rae):
    upload(rae, schools=[{"id": "barnstorming", "name": "Barnstorming"}])
    rae.taps("switch-pack", "ours", on="no")
    assert Editor(rae, "schools").fill(name="Barnstorming").saves()
    assert list(drafted(rae).schools)[-1] == "barnstorming-2"


def test_a_save_that_is_sent_twice_counts_once(rae):
    form = Editor(rae, "schools").fill(name="Barnstorming")
    assert form.saves()
    assert form.saves()
    assert len(drafted(rae).schools) == len(BOOK.schools) + 1


def test_an_edit_does_not_silently_replace_another(rae):
    mine, theirs = (Editor(rae, "equipment", entry="revolver") for _ in range(2))
    assert theirs.fill(capacity="7").saves()
    assert not mine.fill(capacity="8").saves()
    assert "since you opened it" in mine.html
    assert drafted(rae).equipment["revolver"].capacity == 7
    assert mine.saves()
    assert drafted(rae).equipment["revolver"].capacity == 8


def test_a_picture_is_uploaded_and_removed(rae):
    form = Editor(rae, "packets").fill(name="Wasp")
    assert form.press(**{"e.map.file": SimpleUploadedFile("map.png", picture())}).saves()
    served = rae.get("pack-picture", drafted(rae).packets["wasp"].map)
    assert served.content[8:12] == b"WEBP"
    assert Editor(rae, "packets", entry="wasp").press("clear e.map").saves()
    assert drafted(rae).packets["wasp"].map is None


@pytest.mark.parametrize("bad", ["", "a.b", "<x>", "-1", "9" * 5000, "1\0"])
def test_a_spoiled_form_is_drawn_again(rae, bad):
    form = Editor(rae, "packets", entry="hurricane")
    spoiled = {name: bad for name in form.values if name.startswith("e.") and name.count(".") != 1}
    form.values |= spoiled | {"e.picture": bad}
    assert not form.saves()
    assert not Draft.objects.exists()


def to_do(form):
    listed = form.preview().partition('<ul class="to-do">')[2].partition("</ul>")[0]
    return [" ".join(strip_tags(line).split()) for line in listed.split("</li>")[:-1]]


def test_a_missing_entry_is_reported_by_its_name_at_the_forms_own_label(rae):
    upload(rae, equipment=[{"id": "ray-9", "name": "Ray gun"}], skills=[JUGGLING])
    form = Editor(rae, "classes", entry="soldier", copy="").fill(name="Sky Marshal")
    form.values["pack"] = ""
    rae.taps("switch-pack", "ours", on="no")
    form.fill(kit__0__item="ray-9", shticks__4__effects__0__skills="jug")
    assert to_do(form) == [
        "Kit: There is no item “Ray gun”.",
        f"{BOOK.classes['soldier'].shticks[4].name} · Effects: There is no skill “Juggling”.",
    ]
    assert not form.saves()
    assert 'data-go-to="e.kit"' in form.html


def test_lead_or_gold_reports_a_missing_entry_the_same_way(rae):
    new_campaign(rae, "Skies", "lead-or-gold")
    upload(rae, game="lead-or-gold", weapons=[{"id": "h-1", "name": "Harpoon"}])
    rae.taps("switch-pack", "ours", on="no")
    form = Editor(rae, "enemies").fill(weapons="h-1")
    assert to_do(form) == ["Weapons: There is no weapon “Harpoon”."]


def test_a_fault_in_a_packet_says_which_part(rae):
    packet = BOOK.packets["other-woman"]
    part = next(part for part in packet.parts if packet.system(part.of))
    system = packet.system(part.of)
    form = Editor(rae, "packets", entry=packet.id)
    form.press(f"remove e.systems.{packet.systems.index(system)}")
    assert f"{part.name} · Part of: There is no system or drive “{system.name}”." in to_do(form)


def test_a_fault_names_a_field_by_its_label(rae):
    form = Editor(rae, "classes").fill(larger="logic")
    assert to_do(form) == ["The class must start with more logic, as “Larger pool” says."]


def test_removing_any_row_of_a_packet_shows_no_id(rae):
    packet, said = BOOK.packets["other-woman"], []
    for kind in ("weapons", "systems", "stations"):
        for number in range(len(getattr(packet, kind))):
            form = Editor(rae, "packets", entry=packet.id)
            form.values[f"e.{kind}"].remove(str(number))
            said += to_do(form)
    assert len(said) > 20
    assert [line for line in said if re.search(r"“[a-z]|\w\.\w|^[a-z]", line)] == []
