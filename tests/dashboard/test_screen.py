import re

from rsecampaign.campaigns.live.rendering import StreamPosition, render_updates
from tests.support.games import DRIVERS
from tests.support.markup import Html, words
from tests.support.plans import a_fight, add_button, add_scene
from tests.support.queries import queries
from tests.support.streams import Stream


def found(person, typed):
    return [words(one) for one in Html(person.reads("commands", q=typed)).css(".offer > span")][:-1]


def test_the_queries_grow_with_neither_the_plan_nor_the_party(each_table):
    table = each_table

    def grow(number):
        page = table.write_page(f"Spy {number}", secret="Yes")
        table.recruit(table.ann, f"Hero {number}")
        scene = add_scene(table, "Docks", read_aloud="Fog", notes=f"[[Spy {number}]]")
        add_button(table, scene, "fight", cast=page.pk, **a_fight(table))
        add_button(table, scene, "call", seen="table", **DRIVERS[table.campaign.game].call)
        add_button(table, scene, "show", page=page.pk)

    def counted():
        return [queries(lambda r=r: table.referee.get(*r)) for r in [("referee",), ("plan", 1)]]

    grow(0)
    counted()
    few = counted()
    for number in range(1, 4):
        grow(number)
    assert counted() == few


def test_an_ammo_mark_redraws_one_card_and_reads_nothing_of_the_plan(
    table, django_assert_max_num_queries
):
    add_button(table, add_scene(table, "Docks", notes="Fog"), "fight", **a_fight(table))
    gun = table.hero(table.joe).items.exclude(loaded=0).first()
    screen = Stream(table.referee, "referee").subscription
    opened = render_updates(table.campaign.pk, {screen: StreamPosition(table.number)})[screen]
    table.ann.taps("mark", table.joe, item=gun.pk)
    with django_assert_max_num_queries(12) as made:
        after = render_updates(
            table.campaign.pk, {screen: StreamPosition(opened.number, opened.versions)}
        )
    drawn = {name[1] for name in after[screen].regions if not isinstance(name, str)}
    assert drawn == {"card"}
    assert not any("plans_" in query["sql"] for query in made.captured_queries)


def test_the_screen_says_when_and_where_and_has_the_tables(each_table):
    referee = each_table.referee
    referee.taps("set-place", place="  Port   Tharsis ")
    night = words(Html(referee.reads("referee")).css_first("#night"))
    assert re.search(r"The date \d+ \w+ \d{4}, 08:00 Where Port Tharsis", night)
    assert re.search("Risky Business|Highly complex", referee.reads("lookups-tray"))


def test_the_command_box_finds_pages_rules_and_actions_that_a_member_may_know_of(table):
    table.write_page("Viz'nakor", hidden=True)
    add_button(table, add_scene(table, "Docks"), "pay", amount=20)
    for typed, first, for_players in [
        ("VIZNA", "Viz'nakor", False),
        ("dock thug", "Dock thug", False),
        ("start dogf", "Start a dogfight", False),
        ("pay each", "Pay 20 dollars each", False),
        ("start session", "Start session 1", False),
        ("edging", "Edging", True),
        (" log", "Log", True),
        ("joe", "Joe", True),
    ]:
        assert found(table.referee, typed)[0].lower() == first.lower()
        assert bool(found(table.ann, typed)) == for_players, typed


def test_the_command_box_opens_a_page_before_it_presses_a_button_that_names_it(table):
    zhang = table.write_page("Khibor Zhang", hidden=True)
    add_button(table, add_scene(table, "Docks"), "show", page=zhang.pk)
    assert found(table.referee, "zhang") == ["Khibor Zhang", "Show Khibor Zhang"]
    assert found(table.referee, "show zh") == ["Show Khibor Zhang"]


def test_a_concluded_campaign_offers_its_book_and_no_session(table):
    table.play_session()
    stream, party = Stream(table.referee, "referee"), Stream(table.ann, "party")
    table.referee.taps("conclude")
    for drawn in (stream.read(), party.read(), table.referee.reads("referee")):
        assert "Read the book" in drawn
        assert "Start session 2" not in drawn
    assert not found(table.referee, "start session")
    table.referee.taps("reopen")
    assert "Start session 2" in stream.read()
