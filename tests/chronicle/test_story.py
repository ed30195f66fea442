from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from rsecampaign.campaigns import log_index
from rsecampaign.campaigns.texts import version_of
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.rules import lead_or_gold
from rsecampaign.story.models import LooseEnd
from sheets.rocketship.cast import figures_of, templates
from tests.support.queries import queries
from tests.support.samples import AWKWARD_NAME, picture
from tests.support.table import new_campaign
from tests.support.transfer import download, import_campaign

BLANK = version_of("")


def progress(table, referee=False):
    serials = Chronicle(table.campaign, referee=referee).serials
    return [(serial.page.title, serial.number, serial.progress) for serial in serials]


def test_there_are_a_dozen_templates_of_humans_martians_and_beasts(table):
    offered = templates(table.campaign)
    assert len(offered) >= 12
    assert {"human", "martian", "beast"} <= {enemy.kind for enemy in offered}


def test_the_story_serves_lead_or_gold(table):
    table.campaign = new_campaign(table.referee, "The Hollow Crown", lead_or_gold.GAME)
    serial, vane = (
        table.write_page("Pardon", "serial"),
        table.write_page("Vane", template="corsair-captain"),
    )
    table.play_session()
    table.referee.taps("set-page-dead", vane, on="yes")
    assert progress(table) == [("Pardon", 1, "Episode 1")]
    assert "not of a kind that returns" in table.referee.is_refused("reincarnate", vane)
    table.referee.taps("set-plan", serial, opens_with=1, villain=vane.pk)
    for route in [
        ("story",),
        ("cast",),
        ("page", serial),
        ("page", vane),
        ("session", 1),
        ("search",),
    ]:
        assert "Vane" in table.referee.reads(*route, q="vane")
    charts = table.referee.get("glance").context["charts"]
    assert [template for template, _ in charts] == ["story/attendance.html"]


def test_a_template_is_copied_and_can_be_made_ones_own(table):
    first, second = (table.write_page(name, template="dock-thug") for name in ("Lefty", "Knuckles"))
    assert (figures_of(first).life, figures_of(first).attacks[1].name) == (4, "Cargo hook")
    figures = {"kind": "beast", "life": 9, "stat": 3, "edge": 1}
    assert "Name at least one attack" in table.referee.is_refused("set_figures", first, **figures)
    bite = {"2-name": "Bite", "2-ranks": 2, "2-multiplier": 3, "2-tag": "melee"}
    table.referee.taps("set_figures", first, **figures, **bite)
    mine = figures_of(first)
    assert (mine.life, mine.to_hit, [attack.name for attack in mine.attacks]) == (9, 4, ["Bite"])
    assert figures_of(second).life == 4
    table.referee.taps("undo", table.number)
    assert figures_of(first) == figures_of(second)


def test_an_unknown_template_makes_no_page(table):
    said = table.referee.is_refused("new-page", kind="person", title="A", hidden="no", template="x")
    assert "There is no enemy “x”" in said
    assert not table.campaign.pages.exists()


def test_a_retry_leads_to_the_same_page(table):
    made = {"key": "one-and-only", "kind": "place", "title": "Ceres", "hidden": "no"}
    answers = [table.referee.taps("new-page", **made)["HX-Redirect"] for _ in range(2)]
    assert answers == [table.campaign.pages.get().get_absolute_url()] * 2


def test_undoing_a_new_page_loses_nothing_written_on_it(table):
    page = table.write_page("Ceres", "place", text="An hour's work")
    table.referee.taps("undo", table.campaign.entries.get(text="Ceres is on the map").number)
    assert table.ann.get("page", page).status_code == 404
    assert "Restore" in table.referee.reads("page", page)
    table.referee.taps("set-page-deleted", page, on="no")
    assert "An hour's work" in table.ann.reads("page", page)


def test_a_dead_martian_returns_with_its_history(table):
    zev = table.write_page("Zev", template="martian-commander", text="Hates [[Joe]].")
    assert "Zev is not dead" in table.referee.is_refused("reincarnate", zev)
    table.play_session()
    table.referee.taps("set-page-dead", zev, on="yes")
    table.play_session()
    table.referee.taps("reincarnate", zev)
    assert table.last.text == "Zev returns, as incarnation 2"
    read = table.ann.reads("page", zev)
    assert all(words in read for words in ("Incarnation 2", "Returned in session 2", "Hates <a"))
    table.referee.taps("undo", table.number)
    zev.refresh_from_db()
    assert (zev.dead, zev.incarnation) == (True, 1)


def test_a_dead_human_stays_dead(table):
    thug = table.write_page("Lefty", template="dock-thug")
    table.referee.taps("set-page-dead", thug, on="yes")
    assert "Return as" not in table.referee.reads("page", thug)
    assert "not of a kind that returns" in table.referee.is_refused("reincarnate", thug)


def test_links_reach_every_kind_of_thing_and_survive_a_new_name(table):
    table.play_session()
    table.referee.taps("save-recap", 1, "title", text="Eleven Minutes", version=BLANK)
    mask = table.write_page("The Mask")
    text = "[[the mask]] [[Joe]] [[Session 1]] [[Eleven Minutes]]"
    bar = table.write_page("The Bar", "place", text=text)
    table.referee.taps("save-page-text", mask, "title", text="Zev", version=version_of("The Mask"))
    read = table.ann.reads("page", bar)
    for label, address in {
        "the mask": mask.get_absolute_url(),
        "Joe": table.ann.url("character", table.joe),
        "Session 1": table.ann.url("session", 1),
        "Eleven Minutes": table.ann.url("session", 1),
    }.items():
        assert f'<a href="{address}" rel="noopener noreferrer">{label}</a>' in read
    assert f'href="{bar.get_absolute_url()}"' in table.ann.reads("page", mask)


def test_a_line_of_the_log_leads_to_its_page(table):
    serial = table.write_page("Ceres", "serial")
    table.referee.taps("add-loose-end", serial, text="Who?", hidden="no")
    for number in (table.number - 1, table.number):
        assert table.ann.url("page-of-entry", number) in table.ann.reads("party")
        assert table.ann.get("page-of-entry", number)["HX-Redirect"] == serial.get_absolute_url()


def test_two_referees_cannot_overwrite_each_other(table):
    page = table.write_page("Zev", text="Theirs")
    answer = table.referee.post("save-page-text", page, "text", text="Mine", version=BLANK)
    assert (answer.status_code, answer.json()["text"]) == (409, "Theirs")


def test_an_awkward_name_stays_text_everywhere(table):
    table.play_session()
    page, serial = table.write_page(AWKWARD_NAME), table.write_page(AWKWARD_NAME, "serial")
    table.referee.taps("set-plan", serial, opens_with=1, villain=page.pk)
    table.referee.taps("add-loose-end", serial, text=f"[[{AWKWARD_NAME}]]", hidden="no")
    asked = [("story",), ("cast",), ("page", page), ("page", serial), ("session", 1)]
    for route in [*asked, ("plan-tray", serial), ("search",)]:
        read = table.referee.reads(*route, q=AWKWARD_NAME)
        assert "&lt;b&gt;Зоя" in read
        assert "<b>Зоя" not in read


def test_a_serial_counts_its_episodes_against_the_plan(table):
    first = table.write_page("Mutiny", "serial")
    table.write_page("Unannounced", "serial", hidden=True)
    assert progress(table) == [("Mutiny", 1, "3 episodes planned")]
    table.play_session()
    assert progress(table) == [("Mutiny", 1, "Episode 1 of 3")]
    table.referee.taps("set-plan", first, opens_with=1, episodes=1)
    table.referee.taps("start-session", 2)
    second = table.write_page("Convoy", "serial")
    table.referee.taps("set-plan", second, opens_with=3)
    upcoming = ("Convoy", 2, "4 episodes planned")
    assert progress(table) == [("Mutiny", 1, "Episode 2, of a planned 1"), upcoming]
    table.referee.taps("end-session", 2)
    assert progress(table, referee=True) == [
        ("Mutiny", 1, "Told in 2 episodes, of a planned 1"),
        upcoming,
        ("Unannounced", None, "No episodes yet"),
    ]


def test_a_loose_end_is_tied_struck_out_and_brought_back(table):
    serial = table.write_page("Mutiny", "serial")
    table.referee.taps("add-loose-end", serial, text="Who armed them?", hidden="no")
    end = LooseEnd.objects.get()
    row = f'id="loose-end-{end.pk}"'
    assert row in table.ann.reads("story")
    table.referee.taps("set-tied", end, on="yes")
    assert row not in table.ann.reads("story")
    table.referee.taps("drop-loose-end", end)
    assert row not in table.ann.reads("page", serial)
    table.referee.taps("undo", table.number)
    assert f'{row} class="tied"' in table.ann.reads("page", serial)


def test_a_handout_belongs_to_the_session_in_which_it_is_shown(table):
    handout = table.write_page("Map", "handout", hidden=True)
    for _ in range(2):
        upload = SimpleUploadedFile("map.png", picture())
        table.referee.taps("upload-page-picture", handout, picture=upload)
    assert table.campaign.pictures.count() == 1
    table.play_session()
    table.play_session()
    table.referee.taps("set-page-hidden", handout, on="no")
    handout.refresh_from_db()
    assert [handout.picture_url in table.ann.reads("session", n) for n in (1, 2)] == [False, True]
    assert table.ann.get(handout.picture_url)["Content-Type"] == "image/webp"


def test_a_session_has_its_dates_in_life_and_in_the_story(table):
    table.play_session(**{f"fate-{table.sam}": "absent"})
    assert "1 January 1936" in table.ann.reads("session", 1)
    days = {"first_day": "1936-04-30", "last_day": "1936-05-02"}
    table.referee.taps("correct-session", 1, played_on="2026-10-31", **days)
    read = table.ann.reads("session", 1)
    assert all(words in read for words in ("30 April to 2 May 1936", "31 October 2026", "absent"))
    said = table.referee.is_refused("correct-session", 1, **days | {"last_day": "1936-04-01"})
    assert "cannot end before it begins" in said


def test_a_recap_outlives_the_undoing_of_its_session(table):
    table.referee.taps("start-session", 1)
    started = table.number
    table.referee.taps("save-recap", 1, "text", text="A long night", version=BLANK)
    table.referee.taps("undo", started)
    assert table.ann.get("session", 1).status_code == 404
    table.referee.taps("start-session", 1)
    assert "A long night" in table.ann.reads("session", 1)


def test_highlights_are_the_best_and_worst_that_the_table_saw(table):
    def shoot(hero, faces, **more):
        table.referee.taps("roll", hero, roll="skill.pistols", difficulty=4, faces=faces, **more)

    table.referee.taps("start-session", 1)
    shoot(table.sam, "666", seen="referees")
    shoot(table.sam, "666")
    table.referee.taps("undo", table.number)
    shoot(table.joe, "661")
    shoot(table.joe, "611")
    shoot(table.sam, "111")
    table.write_page("Zev")
    table.referee.taps("start-session", 2)
    shoot(table.sam, "666")
    shown = table.referee.get("session", 1).context["highlights"]
    assert [(one.title, one.entry.text.split()[0]) for one in shown] == [
        ("Roll of the night", "Joe"),
        ("Worst luck", "Sam"),
        ("", "Enter"),
    ]


def test_search_puts_names_first_and_covers_the_log(table):
    table.write_page("The Bar", "place", text="Zhang drinks here.")
    table.write_page("Khibor Zhang", secret="A clone.")
    table.ann.taps("add", table.joe, name="Zhang's hat", quantity=1)
    story, *_, log = table.referee.get("search", q=" ZHANG ").context["sections"]
    assert [find.passage.title for find in story.shown] == ["Khibor Zhang", "The Bar"]
    assert "Zhang's hat" in log.shown[0].passage.text
    assert log.shown[0].passage.address.endswith(f"/log/?before={table.number + 1}")
    assert "at most 200" in table.ann.get("search", q="x" * 201).text


def test_search_covers_the_rules_and_keeps_enemies_from_players(table):
    assert table.ann.url("rule", "shticks", "hard-to-kill") in table.ann.reads(
        "search", q="hard kill"
    )
    assert "Paid by the bruise" in table.referee.reads("search", q="dock thug")
    assert table.ann.get("search", q="dock thug").context["sections"] == []
    assert table.ann.get("search", q="???").context["sections"] == []


def test_the_pages_take_the_same_queries_however_long_the_story(table, monkeypatch):
    monkeypatch.setattr(log_index, "LONGEST_TAIL", 0)

    def grow():
        table.play_session()
        number = table.campaign.sessions.count()
        person = table.write_page(f"Zev {number}", text="[[Zev 1]]", secret="[[Joe]]")
        serial = table.write_page(f"Serial {number}", "serial")
        table.write_page(f"Map {number}", "handout")
        table.referee.taps("set-plan", serial, opens_with=number, villain=person.pk)
        table.referee.taps("add-loose-end", serial, text="[[Zev 1]]", hidden="no")
        player = table.seat(f"Player {number}")
        table.recruit(player, f"Hero {number}")
        player.taps("save-note", 1, text="[[Zev 1]]", version=BLANK)
        return person, serial

    def counts():
        # The first search after new entries indexes them.
        table.referee.get("search", q="zev")
        return [queries(lambda r=route: table.referee.get(*r, q="zev")) for route in routes]

    person, serial = grow()
    routes = [("story",), ("cast",), ("glance",), ("search",), ("session", 1)]
    routes += [("page", person), ("page", serial)]
    table.referee.get("story")
    before = counts()
    for _ in range(3):
        grow()
    assert counts() == before
    assert max(before) == 30


def test_a_line_of_an_imported_log_leads_to_the_copys_page(table):
    serial = table.write_page("Ceres", "serial")
    table.referee.taps("add-loose-end", serial, text="Who?", hidden="no")
    numbers = (table.number - 1, table.number)
    copy = import_campaign(table.outsider, download(table.referee, "export-campaign"))

    def leads_to(number):
        return table.outsider.client.get(reverse("page-of-entry", args=[copy.pk, number])).url

    assert {leads_to(number) for number in numbers} == {copy.pages.get().get_absolute_url()}
    assert copy.entries.exclude(subjects=[]).filter(number__lte=numbers[1]).count() == 2
    copy.entries.update(subjects=[])
    assert leads_to(numbers[0]) == reverse("story", args=[copy.pk])
