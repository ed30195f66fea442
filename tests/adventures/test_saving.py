from rsecampaign.adventures.documents import tidied
from rsecampaign.campaigns.texts import version_of
from rsecampaign.plans.models import SceneButton
from rsecampaign.story.models import LooseEnd, Note, PageNote
from tests.support.adventures import add, assert_same, sample, saved, upload
from tests.support.plans import a_fight, add_button, add_scene
from tests.support.table import new_campaign


def test_saved_and_added_elsewhere_it_is_the_same(each_table):
    referee, game = each_table.referee, each_table.campaign.game
    original = sample(game, pictures=True)
    content, first = saved(referee, add(each_table, original))
    new_campaign(referee, "Elsewhere", game)
    assert_same(first, saved(referee, upload(referee, content, "saved.yaml"))[1])
    first, original = tidied(game, first), tidied(game, original)
    for key in ("title", "credit", "secret", "loose_ends", "handouts", "tables", "homebrew"):
        assert first[key] == original[key], key
    assert first["cast"][0]["stats"] == original["cast"][0]["stats"]
    assert first["cast"][0]["portrait_parts"] == {"face": "heart"}
    assert first["places"][0]["pins"][1] == original["places"][0]["pins"][1]
    assert first["heroes"][0] | {"portrait": "tile"} == original["heroes"][0]
    assert len(first["episodes"][0]["scenes"][0]["buttons"]) == 9


def test_play_leaves_no_mark_on_the_file(each_table):
    table, serial = each_table, add(each_table)
    before = saved(table.referee, serial)[1]
    table.referee.taps("set-page-hidden", serial, on="no")
    table.referee.taps("start-session", 1)
    for one in SceneButton.objects.order_by("pk")[:8]:
        table.referee.taps(
            "press-button", one, who=table.joe if one.action["kind"] == "loot" else ""
        )
    table.referee.taps("set-page-dead", serial.plan.villain, on="yes")
    table.campaign.ships.update(name="Our Tub")
    assert saved(table.referee, serial)[1] == before


def test_a_referees_own_serial_is_saved_without_a_word_of_the_players(each_table):
    table, referee, ann = each_table, each_table.referee, each_table.ann.member
    serial = table.write_page("The Claw", "serial", text="Ask [[Lil]] or [[PLAYERS page]].")
    lil = table.write_page("Lil", secret="Works for [[Zhang]].")
    table.write_page("Zhang", hidden=True)
    table.write_page("Unrelated")
    referee.taps("save-page-text", lil, "title", text="Diamond Lil", version=version_of("Lil"))
    theirs = table.campaign.pages.create(
        kind="person", title="PLAYERS page", text="PLAYERS", author=ann
    )
    PageNote.objects.create(page=lil, author=ann, text="PLAYERS note")
    Note.objects.create(author=ann, session_number=1, text="PLAYERS diary", shared=True)
    LooseEnd.objects.create(serial=serial, text="PLAYERS question", author=ann)
    referee.taps("save-plan-text", 1, "title", text="Fog", version=version_of(""))
    scene = add_scene(table, "Docks")
    add_button(table, scene, "fight", cast=lil.pk, **a_fight(table))
    add_button(table, scene, "show", page=theirs.pk)

    content, document = saved(referee, serial)
    assert content.count(b"PLAYERS") == 1, "only the referee's own link"
    assert document["text"] == "Ask [[Diamond Lil|Lil]] or [[PLAYERS page]]."
    assert [one["title"] for one in document["cast"]] == ["Diamond Lil", "Zhang"]
    first = document["episodes"][0]
    assert (first["title"], len(first["scenes"][0]["buttons"])) == ("Fog", 1)
    assert "“Show a page”, in Docks, names" in referee.reads("save-adventure-tray", serial)

    own = table.recruit(referee, "Spare")
    _, chosen = saved(
        referee, serial, credit="By Rae", page=[lil.pk, theirs.pk], hero=[own, table.joe]
    )
    assert [one["title"] for one in chosen["cast"]] == ["Diamond Lil"]
    assert (chosen["credit"], [one["name"] for one in chosen["heroes"]]) == ("By Rae", ["Spare"])


def test_an_episode_has_a_title_before_it_has_a_session_and_gives_it_to_that(table):
    serial = table.write_page("The Claw", "serial", hidden=True)
    for field, text in (("title", "Fog over Ceres"), ("notes", "Lil did it")):
        table.referee.taps("save-outline-text", serial, 1, field, text=text, version=version_of(""))
    assert "<bdi>Fog over Ceres</bdi></h1>" in table.referee.reads("episode-plan", serial, 1)
    assert "Fog over Ceres" in table.referee.reads("search", q="did it")
    table.referee.taps("set-page-hidden", serial, on="no")
    assert "Lil did it" in table.referee.reads("referee")
    assert "Fog over" not in table.ann.reads("search", q="fog") + table.ann.reads("story")
    table.referee.taps("start-session", 1)
    page = table.ann.reads("session", 1)
    assert ("Fog over Ceres" in page, "Lil did it" in page) == (True, False)
