"""The contract: what is shared works alike in every game."""

import pytest

from rsecampaign.campaigns.models import Campaign, TelevisionLink
from rsecampaign.campaigns.packs import any_book_of, load
from rsecampaign.campaigns.texts import version_of
from rsecampaign.rules.games import RULES
from sheets.games import GAMES as SHEETS
from ships.games import GAMES as SHIPS
from tests.support.games import DRIVERS
from tests.support.homebrew import Editor, adopt, upload
from tests.support.snapshots import snapshot
from tests.support.streams import Stream
from tests.support.table import Person, Table
from tests.support.transfer import (
    bring_in,
    document,
    download,
    import_campaign,
    same_but_for_the_import,
)

PAGES = ["party", "my-character", "fight", "log", "sessions", "people"]
PAGES += ["archive", "story", "cast", "handouts", "glance", "search", "rules"]


@pytest.fixture(params=RULES)
def table(request, db):
    return Table(request.param)


@pytest.fixture
def moves(table):
    return DRIVERS[table.campaign.game]


def visits(person, route, *args):
    response = person.get(route, *args)
    while "HX-Redirect" in response:
        response = person.get(response["HX-Redirect"])
    assert response.status_code == 200, (route, response.text)
    return response.text


def joe_rolls(table, moves, **more):
    actor = moves.actor(table.campaign.characters.get(pk=table.joe))
    table.ann.taps("roll", actor, **moves.roll, **more)
    return table.last


def test_every_table_of_games_lists_the_same_ones():
    assert list(RULES) == list(SHEETS) == list(DRIVERS)
    assert SHIPS.keys() <= RULES.keys()


def test_a_referee_picks_the_game_and_a_guest_joins_and_meets_its_builder(table):
    game = table.campaign.game
    assert RULES[game].title in table.referee.reads("home")
    table.referee.taps("new-campaign", name="Second", game=game)
    made = Campaign.objects.get(name="Second", game=game)
    guest = Person(campaign=made)
    guest.taps("join", made.invitation.token, name="Cy")
    builder = guest.url(SHEETS[game].builder_route)
    assert guest.get("my-character")["HX-Redirect"] == builder
    assert f"<cite>{RULES[game].title}</cite>" in visits(guest, builder)


def test_every_shared_page_opens_in_the_games_own_look(table):
    ships = ["ships", "my-post"] if table.campaign.game in SHIPS else []
    for route in [*PAGES, *ships, "referee", "homebrew", "files", "print", "print-blank-sheet"]:
        page = visits(table.referee, route)
        cited = [game for game, rules in RULES.items() if f"<cite>{rules.title}</cite>" in page]
        assert cited == [table.campaign.game], route


def test_a_character_has_a_pocket_sheet(table):
    file = table.ann.reads("pocket-sheet", table.joe)
    assert "<h1><bdi>Joe</bdi></h1>" in file
    assert f"<cite>{RULES[table.campaign.game].title}</cite>" in file


def test_a_new_campaign_has_a_checklist_whatever_its_game(table):
    table.referee.taps("new-campaign", name="Second", game=table.campaign.game, start="empty")
    table.referee.campaign = made = Campaign.objects.get(name="Second")
    assert made.invitation.token in table.referee.reads("referee")


def test_the_other_games_pages_are_not_found(table):
    for game in RULES.keys() - {table.campaign.game}:
        assert table.referee.get(SHEETS[game].builder_route).status_code == 404
        assert game not in SHIPS or table.referee.get(SHIPS[game].hangar_route).status_code == 404
        assert table.referee.get(SHEETS[game].sheet_route, table.joe).status_code == 404


def test_only_a_game_with_ships_offers_them(table):
    has_ships = table.campaign.game in SHIPS
    for route in ("ships", "my-post"):
        assert (table.ann.url(route) in table.ann.reads("party")) == has_ships
        assert table.ann.get(route).status_code == (200 if has_ships else 404)


def test_a_character_and_the_campaign_survive_export_and_import(table, moves):
    joe_rolls(table, moves)
    joe = document(table.ann, "export-character", table.joe)
    bring_in(table.bob, joe)
    assert document(table.bob, "export-character", table.campaign.characters.latest("pk")) == joe
    file = download(table.referee, "export-campaign")
    import_campaign(table.referee, file)
    same_but_for_the_import(file, download(table.referee, "export-campaign"))


def test_a_roll_reaches_other_screens_once_and_the_referee_can_undo_it(table, moves):
    table.referee.taps("set-television", on="yes")
    token = TelevisionLink.objects.get().token
    streams = [Stream(table.bob, "party"), Stream(table.visitor, "television", token)]
    before = snapshot(leave_out=("Entry", "Campaign"))
    entry = joe_rolls(table, moves, key="just-one-key")
    assert joe_rolls(table, moves, key="just-one-key") == entry
    for stream in streams:
        assert entry.rolls[0]["outcome"] in stream.read()
    table.ann.is_refused("undo", entry.number, status_code=403)
    table.referee.taps("undo", entry.number)
    assert snapshot(leave_out=("Entry", "Campaign")) == before


def test_a_secret_roll_is_hidden_until_it_is_revealed(table, moves):
    entry = joe_rolls(table, moves, seen="roller")
    shown = f'data-number="{entry.number}"'
    assert (shown in table.ann.reads("log"), shown in table.bob.reads("log")) == (True, False)
    table.ann.taps("reveal", entry.number)
    assert shown in table.bob.reads("log")


def test_a_call_reaches_its_player_and_is_answered(table, moves):
    table.referee.taps("call", who=table.joe, **moves.call)
    call = table.campaign.calls.get()
    assert "calls on Joe" in table.ann.reads("party")
    assert "calls on Joe" not in table.bob.reads("party")
    assert "The referee calls for this roll" in table.ann.reads(
        f"{call.called.get().tray}&call={call.pk}"
    )
    joe_rolls(table, moves, call=call.pk)
    assert "1 of 1 answered" in table.referee.reads("referee")


def test_sessions_record_who_survived(table):
    table.play_session(**{f"fate-{table.sam}": "died"})
    assert table.last.text == "Session 1 ends. Joe survived. Sam died"
    assert "Sam" in table.ann.reads("archive")
    assert "Sam" in visits(table.ann, "character", table.sam)


def test_notes_are_for_the_player_and_the_referee(table):
    table.ann.taps("save-text", table.joe, "notes", text="Xyzzy", version=version_of(""))
    people = (table.ann, table.referee, table.bob)
    assert ["Xyzzy" in visits(one, "character", table.joe) for one in people] == [True, True, False]


def test_only_referees_see_the_casts_figures_and_secrets(table, moves):
    page = table.write_page("Zev", template=moves.enemy, secret="Xyzzy")
    for person, sees in ((table.referee, True), (table.ann, False)):
        shown = person.reads("page", page)
        assert ("Change the figures" in shown, "Xyzzy" in shown) == (sees, sees)


def test_the_built_in_pack_survives_its_rows_and_fills_the_reference(table):
    pack = RULES[table.campaign.game].built_in_pack()
    assert load(pack.digest) == pack
    for kind in pack.lists():
        entry = getattr(pack, kind)[0]
        assert entry.name.split()[-1] in table.referee.reads("rule", kind, entry.id)
        secret = entry.secret or kind == "secrets"
        assert table.ann.get("rule", kind, entry.id).status_code == (404 if secret else 200)


def test_an_entry_of_every_list_can_be_rewritten_in_the_editor_and_adopted(table):
    pack = RULES[table.campaign.game].built_in_pack()
    upload(table.referee, game=table.campaign.game)
    firsts = {kind: getattr(pack, kind)[1] for kind in pack.lists()}
    for kind, entry in firsts.items():
        editor = Editor(table.referee, kind, pack="ours", entry=entry.id)
        assert editor.fill(name="Xyzzy").saves(), kind
    assert any_book_of(table.campaign).rules[firsts["rules"].id] == firsts["rules"]
    book = adopt(table.referee)
    for kind, entry in firsts.items():
        unchanged = {"exclude": {"name", "source"}}
        adopted = getattr(book, kind)[entry.id]
        assert (adopted.name, kind) == ("Xyzzy", kind)
        assert adopted.model_dump(**unchanged) == entry.model_dump(**unchanged)
