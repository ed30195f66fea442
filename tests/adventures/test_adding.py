import re

from django.test import Client

from rsecampaign.adventures.heroes import make_character
from rsecampaign.adventures.models import ReadyMadeHero
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import any_book_of, load
from rsecampaign.campaigns.taps import tapping
from rsecampaign.homebrew.drafts import DraftPacks
from rsecampaign.plans.models import SceneButton
from rsecampaign.rules.envelopes import entries_of
from rsecampaign.rules.packs import HELD_BACK
from tests.support.adventures import ADVENTURES, add, button, sample, saved, upload
from tests.support.snapshots import raw_rows
from tests.support.streams import Stream, read_together
from tests.support.transfer import download, import_campaign, preview


def book(table):
    return any_book_of(Campaign.objects.get(pk=table.campaign.pk))


def followed(person, address):
    browser = Client()
    browser.cookies = person.client.cookies
    return browser.get(address, follow=True)


def everything_read_by(person, *more):
    """Every page and tray that can be reached from these by links, without the rules' own pages."""
    home = f"/campaigns/{person.campaign.pk}/"
    waiting, seen = [home, *more], {}
    while waiting:
        if (address := waiting.pop()) not in seen:
            response = followed(person, address)
            seen[address] = "" if response.streaming else response.content.decode(errors="replace")
            links = re.findall(f'(?:href|hx-get)="({home}[^"#?]*)"', seen[address])
            waiting += (one for one in links if not re.search("/(rules|print|log)/.+/.", one))
    return seen


def test_nothing_of_it_reaches_a_player(each_table):
    table, ann = each_table, each_table.ann
    hangar = followed(ann, ann.url("ships")).request["PATH_INFO"]
    streams = [Stream(ann, route) for route in ("party", "story", hangar)]
    serial, ship = add(table), table.campaign.ships.get()
    drawn = read_together(*streams)
    assert all(drawn)
    assert "zinc" not in str(drawn).lower()
    searches = [f"{ann.url(route)}?q=zin" for route in ("search", "commands", "rules")]
    pages = everything_read_by(ann, *searches)
    assert len(pages) > 20
    assert [address for address, text in pages.items() if "zinc" in text.lower()] == []
    for route, row in (("page", serial), ("export-ship", ship)):
        assert ann.get(route, row).status_code == 404
    assert "Zinc whistle" in table.referee.reads("search", q="zin")


def test_a_player_cannot_restore_a_ship_that_waits_in_the_wings(each_table):
    add(each_table)
    ship = each_table.campaign.ships.get()
    route = {"lead-or-gold": ("set_deleted", 404)}.get(
        ship.campaign.game, ("set_ship_deleted", 403)
    )
    each_table.ann.is_refused(route[0], ship, on="no", status_code=route[1])
    each_table.referee.taps("bring-on-ship", ship)
    assert "Zinc Lark" in followed(each_table.ann, each_table.ann.url("ships")).text


def test_every_button_works_and_loot_brings_its_rules_out(each_table):
    table = each_table
    serial = add(table)
    for one in SceneButton.objects.filter(scene__serial=serial).order_by("pk"):
        table.referee.taps(
            "press-button", one, who=table.joe if one.action["kind"] == "loot" else ""
        )
    assert "zinc-whistle" in download(table.ann, "export-character", table.joe).decode()
    found = table.ann.reads("rules", q="zinc")
    assert ("Zinc whistle" in found, "Zinc locket" in found) == (True, False)
    assert table.campaign.ships.get().deleted_at is None


def test_it_overwrites_nothing_and_its_links_lead_to_its_own_pages(each_table):
    table = each_table
    ours = table.write_page("zinc kate", text="Our own.")
    first, second = add(table), add(table)
    ours.refresh_from_db()
    assert (ours.title, ours.text, ours.hidden) == ("zinc kate", "Our own.", False)
    for serial, title in ((first, "Zinc Kate (2)"), (second, "Zinc Kate (3)")):
        kate = serial.plan.villain
        assert (kate.title, button(serial, "reveal").action["page"]) == (title, kate.pk)
        plan = table.referee.reads("episode-plan", serial, 1)
        assert f'<td><a href="{kate.get_absolute_url()}"' in plan
        assert f'href="{ours.get_absolute_url()}"' not in plan
    assert second.title == "The Zinc Canary (2)"
    assert button(second, "clock").action["name"] == "Zinc alarm (2)"
    assert [ship.name for ship in table.campaign.ships.order_by("pk")][1] == "Zinc Lark (2)"
    assert [key for key in book(table).enemies if "zinc" in key] == ["zinc-golem"]


def test_homebrew_with_a_taken_id_replaces_nothing(table):
    document = sample()
    document["homebrew"]["enemies"][0]["id"] = "dock-thug"
    document["episodes"][0]["scenes"][0]["buttons"][-1]["enemies"][0]["id"] = "dock-thug"
    document["homebrew"]["equipment"].append(
        {"id": (key := next(iter(book(table).equipment))), "name": "Zinc gun"}
    )
    before = book(table)
    assert "its own Zinc gun" in preview(table.referee, document, "add-adventure")
    serial, after = upload(table.referee, document), book(table)
    assert after.enemies["dock-thug"] == before.enemies["dock-thug"]
    assert after.equipment[key] == before.equipment[key]
    assert after.enemies[button(serial, "fight").action["enemies"][0]["id"]].name == "Zinc golem"


def test_one_undo_takes_it_out_and_frees_its_names(each_table):
    table, campaign = each_table, each_table.campaign
    add(table)
    assert table.last.undo_url in table.referee.reads("adventures")
    table.referee.taps("undo", table.number)
    for left in (
        campaign.pages.filter(deleted_at=None),
        campaign.scenes.filter(deleted=False),
        campaign.random_tables.filter(removed=False),
        campaign.ships.all(),
        ReadyMadeHero.objects.of(campaign),
    ):
        assert not left.exists()
    assert "Zinc" not in table.ann.reads("log") + table.ann.reads("rules", q="zin")
    assert add(table).title == "The Zinc Canary"


def test_what_was_played_from_it_blocks_the_undo_and_a_rewind_leaves_it(table):
    table.referee.taps("start-session", 1)
    begun, serial = table.number, add(table)
    added = table.number
    table.referee.taps("press-button", button(serial, "pay"))
    assert "Undo them all?" in table.referee.is_refused("undo", added)
    table.referee.taps("rewind", begun)
    assert table.campaign.pages.filter(deleted_at=None).count() == 6
    assert not button(serial, "pay").pressed


def test_a_refused_file_changes_nothing(table):
    before, bad = raw_rows(), sample() | {"villain": "Nobody"}
    for document, words in (
        (bad, "villain: The file has no page “Nobody”"),
        (sample("lead-or-gold"), "That adventure is for Lead or Gold"),
        ({"format": "rsecampaign-ship/1"}, "This is not an adventure"),
    ):
        assert words in preview(table.referee, document, "add-adventure")
    assert "on the Adventures page" in preview(table.referee, sample())
    assert raw_rows() == before


def test_a_ready_made_hero_has_their_portrait_and_homebrew(each_table):
    table = each_table
    file = ADVENTURES / f"{table.campaign.game}.yaml"
    hero = upload(table.referee, file.read_bytes(), file.name).ready_made_heroes.get()
    assert (hero.pitch, hero.offered) == ("Shoots first.", False)
    with tapping(table.ann.member) as tap:
        character = make_character(tap, hero=hero, player=tap.member)
        tap.log("character", "Ann takes a hero")
    assert character.portrait
    assert "Zinc locket" in followed(table.ann, character.get_absolute_url()).text
    assert "Zinc locket" in table.ann.reads("rules", q="zinc")


def test_it_goes_along_in_a_campaign_file(each_table):
    referee = each_table.referee
    before = saved(referee, add(each_table))[1]
    copy = import_campaign(referee, download(referee, "export-campaign"))
    assert saved(referee, copy.pages.get(kind="serial"))[1] == before
    assert copy.ships.get().hidden


def test_handing_over_a_ship_of_the_file_brings_her_on_and_builds_no_other(each_table):
    table, document = each_table, sample(each_table.campaign.game)
    design = {"packet": "starfighter", "place": "sol"}
    if table.campaign.game == "lead-or-gold":
        design = {"plan": next(iter(book(table).ships))}
    document["episodes"][0]["scenes"][0]["buttons"] = [
        {"kind": "ship", "name": "Zinc Lark"} | design
    ]
    add(table, document)
    table.referee.taps("press-button", button(add(table, document), "ship"))
    ships = table.campaign.ships.order_by("pk").values_list("name", "hidden")
    assert list(ships) == [("Zinc Lark", True), ("Zinc Lark (2)", False)]


def sample_homebrew(table):
    """Whether each entry that the samples bring is retired, as adopted and as drafted."""
    campaign = Campaign.objects.get(pk=table.campaign.pk)
    packs = (load(campaign.pack_revisions[-1]), DraftPacks(campaign).packs[HELD_BACK])
    return {one.retired for pack in packs for _, one in entries_of(pack)}


def test_its_homebrew_goes_with_the_last_copy_and_comes_back_with_it(each_table):
    table, referee = each_table, each_table.referee
    add(table)
    first, shelf = table.number, dict(book(table).enemies)
    add(table)
    referee.taps("undo", table.number)
    assert sample_homebrew(table) == {False}
    before = table.number
    referee.taps("undo", first)
    assert sample_homebrew(table) == {True}
    assert "Zinc" not in referee.reads("quick-fight-tray")
    referee.taps("rewind", before)
    assert sample_homebrew(table) == {False}
    referee.taps("undo", first)
    add(table)
    assert sample_homebrew(table) == {False}
    assert dict(book(table).enemies) == shelf
    assert "Zinc" in referee.reads("quick-fight-tray")


def test_more_homebrew_can_join_a_pack_that_has_been_read(table):
    """A loaded pack remembers its digest, which is none of its keys."""
    add(table)
    assert load(Campaign.objects.get(pk=table.campaign.pk).pack_revisions[-1]).digest
    add(
        table,
        sample() | {"homebrew": sample()["homebrew"] | {"rules": [{"id": "tin", "name": "Tin"}]}},
    )
    assert "tin" in book(table).rules
