from decimal import Decimal

import pytest

from rsecampaign.campaigns.models import Campaign, Entry
from rsecampaign.campaigns.packs import _load
from rsecampaign.rules.rocketship.pack import built_in_pack
from sheets.rocketship.models import Hero
from tests.support.homebrew import Editor, adopt
from tests.support.transfer import bring_in, download, import_campaign, tables_in


def cash(table):
    return table.hero(table.joe).cash


def gain(table, amount):
    table.ann.taps("cash", table.joe, amount=amount, direction="gain")


@pytest.mark.parametrize(
    ("typed", "shown"), [("1,000", "$1,040"), ("$5", "$45"), ("12.50", "$52.50")]
)
def test_cash_as_people_type_it(table, typed, shown):
    gain(table, typed)
    assert table.last.text.endswith(f": {shown} in hand")
    for page in ("sheet", "cash_tray", "add_tray", "print-sheet"):
        assert shown in table.ann.reads(page, table.joe)


@pytest.mark.parametrize(
    ("typed", "said"), [("1.005", "such as 1,000 or 12.50"), ("0", "$0.01"), ("-5", "$0.01")]
)
def test_a_sum_that_cannot_be_meant(table, typed, said):
    assert said in table.ann.is_refused("cash", table.joe, amount=typed, direction="gain")


def test_cents_add_up_exactly_and_are_undone_exactly(table):
    for _ in range(3):
        gain(table, "0.10")
    table.ann.taps("cash", table.joe, amount="40.30", direction="spend")
    assert cash(table) == 0
    table.ann.taps("undo", table.last.number)
    assert cash(table) == Decimal("40.30")


def test_an_entry_that_3bcd583_logged_is_undone(table):
    number = table.number + 1
    Hero.objects.filter(pk=table.joe).update(cash=25)
    Campaign.objects.filter(pk=table.campaign.pk).update(last_number=number)
    Entry.objects.create(
        campaign=table.campaign,
        number=number,
        key="logged-by-3bcd583",
        actor=table.ann.member,
        kind="play",
        text="Joe spends $15 (a bribe): $25 in hand",
        seen_by="table",
        undo_by="actor",
        subjects=[f"character:{table.joe}"],
        earlier=[{"model": "rocketship.hero", "id": table.joe, "fields": {"cash": 40}}],
    )
    table.ann.taps("undo", number)
    assert cash(table) == 40


@pytest.mark.parametrize(("gained", "written"), [("2", "42"), ("0.07", "40.07")])
def test_cash_is_a_json_number_in_every_file(table, gained, written):
    gain(table, gained)
    character = download(table.ann, "export-character", table.joe)
    assert f'"cash": {written},' in character.decode()
    campaign = download(table.referee, "export-campaign")
    assert repr(tables_in(campaign)["rocketship.hero"][0]["cash"]) == written
    bring_in(table.ann, character)
    import_campaign(table.referee, campaign)
    assert sum(hero.cash == Decimal(written) for hero in Hero.objects.all()) == 3


def test_a_price_in_cents(table):
    assert Editor(table.referee, "equipment").fill(name="Gum", price="$0.07").saves()
    adopt(table.referee)
    assert "$0.07" in table.ann.reads("rule", "equipment", "gum")
    table.ann.taps("add", table.joe, name="gum", quantity=3, buying="on")
    assert table.last.text == "Joe buys Gum × 3 for $0.21: $39.79 in hand"


def test_a_stored_pack_keeps_its_digest_and_its_whole_prices(table):
    stored = _load.__wrapped__(table.campaign.pack_revisions[0])
    assert stored.digest == built_in_pack().digest
    assert '"cash":40,' in stored.model_dump_json()
