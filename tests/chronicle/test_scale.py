"""What lets the story be read in part: derived columns, the log's index and region versions."""

import random

import pytest
from django.db import connection
from django.db.models.signals import post_init

from rsecampaign.campaigns import log_index
from rsecampaign.campaigns.erasing import erase_campaign
from rsecampaign.campaigns.live.rendering import StreamPosition, render_updates
from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import tapping
from rsecampaign.chronicle import passages
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.chronicle.search import MOST_SHOWN, search
from rsecampaign.story.markdown import targets_in, to_words
from rsecampaign.story.matching import Query
from tests.support.sagas import COMMON, RARE, VOCABULARY, write_saga
from tests.support.story import BLANK
from tests.support.streams import Stream
from tests.support.transfer import download, import_campaign

AWKWARD = "Viz'nakor STRAßE Ёжик 火星の海 שָׁלוֹם İzmir 50% a_b \\o/ 🚀 x\x01y"
QUERIES = [
    "viznakor",
    "NAK",
    "strasse",
    "ежик",
    "星",
    "星の",
    "の海",
    "שלום",
    "izmir",
    "50",
    "ab",
    "🚀",
]


def saga(table, **size):
    table.ann.taps("roll", table.joe, roll="skill.brawl")
    return write_saga(table, table.ann, **{"pages": 40, "sessions": 10, "entries": 150} | size)


def found(person, words, heading="In the story"):
    sections = {one.heading: one.shown for one in search(person.member, words)}
    return [hit.passage for hit in sections.get(heading, [])]


def logged(person, words):
    return [one.text for one in found(person, words, "In the log")]


def indexed():
    with connection.cursor() as cursor:
        cursor.execute("SELECT terms FROM log_index")
        return str(cursor.fetchall())


def everything(chronicle):
    pages = passages.of_pages(chronicle, list(chronicle.pages))
    sessions = passages.of_sessions(chronicle, chronicle.episode_numbers)
    return [one for _, one in (*pages, *sessions)]


def test_the_search_finds_what_a_scan_would(table, monkeypatch):
    for name, size in [("RECENT", 40), ("INDEXED_AT_ONCE", 25), ("SUGGESTED_AT_ONCE", 4)]:
        monkeypatch.setattr(log_index, name, size)
    saga(table)
    table.campaign.entries.filter(number__endswith=3).update(seen_by="referees")
    table.campaign.entries.filter(number__endswith=4).update(referee_text=f"Only {COMMON}")
    dice = random.Random(1)
    typed = [COMMON, RARE, "session 7", "10", "o", *dice.sample(VOCABULARY[:300], 12)]
    typed += [f"{a[1:5]} {b[-2:]}" for a, b in zip(VOCABULARY[:8], VOCABULARY[20:], strict=False)]
    for person in (table.referee, table.bob):
        referee = person.member.is_referee
        story = everything(Chronicle(table.campaign, referee=referee, member_id=person.member_id))
        log = table.campaign.entries.readable(by_referee=referee)
        lines = [one.wording_for(referee=referee).text for one in log]
        for words, query in zip(typed, map(Query, typed), strict=True):
            assert logged(person, words) == list(filter(query.matches, lines))[:MOST_SHOWN], words
            hits = found(person, words)
            matching = {
                one.address for one in story if query.matches(one.title, to_words(one.text))
            }
            assert len(hits) == MOST_SHOWN or {one.address for one in hits} == matching, words


def test_links_and_mentions_are_those_of_the_whole_story(table):
    pages = saga(table, entries=20)
    whole = Chronicle(table.campaign, referee=False, member_id=table.bob.member_id)
    story = everything(whole)
    for one in story[::5]:
        few = whole.names_for([one.text]).links
        assert targets_in(one.text, few) == targets_in(one.text, whole.links)
    for page in pages[:4]:
        address = page.get_absolute_url()
        leading = [p for p in story if (address, "") in targets_in(p.text, whole.links).values()]
        expected = [*dict.fromkeys(one.address for one in leading if one.address != address)]
        every = table.bob.get("page", page, mentions="all").context["mentions"]
        first = table.bob.get("page", page).context
        assert [one.address for one in every] == expected
        assert first["mentions"] == every[: passages.MOST_MENTIONS]
        assert first["more_mentions"] == (len(every) > passages.MOST_MENTIONS)


def test_any_script_is_found_in_pages_and_in_the_indexed_log_and_after_an_import(table):
    table.write_page("Lil", text=AWKWARD)
    table.ann.taps("send-words", to="table", text=AWKWARD)
    saga(table, pages=5, sessions=5)
    copier = table.outsider
    copier.campaign = import_campaign(copier, download(table.referee, "export-campaign"))
    for person in (table.ann, copier):
        for words in QUERIES:
            assert "Lil" in [one.title for one in found(person, words)], words
            assert any("火星" in line for line in logged(person, words)), words
    assert "火星" in indexed()


def test_the_search_follows_an_undo_and_a_rewind(table):
    serial = table.write_page("Mutiny", "serial")
    table.referee.taps("add-loose-end", serial, text="Whose walrus?", hidden="no")
    added, end = table.number, serial.loose_ends.get()
    table.referee.taps("edit-loose-end", end, text="Whose narwhal?", hidden="no")
    assert [len(found(table.ann, words)) for words in ("mutiny walrus", "narwhal")] == [0, 1]
    table.referee.taps("undo", table.number)
    assert [len(found(table.ann, words)) for words in ("walrus", "narwhal")] == [1, 0]
    table.referee.taps("rewind", added)
    assert found(table.ann, "walrus") == logged(table.ann, "walrus") == []


def test_what_is_erased_leaves_the_index(table):
    number = int(table.ann.taps("send-words", to="referees", text="qzj")["X-Entry"])
    saga(table, pages=5, sessions=5)
    assert (len(logged(table.ann, "qzj")), logged(table.bob, "qzj")) == (1, [])
    assert "qzj" in indexed()
    table.ann.taps("take-back-words", number)
    assert "qzj" not in indexed()
    table.referee.taps("set-campaign-deleted", on="yes")
    erase_campaign(table.campaign.pk)
    assert indexed() == "[]"


def rows_loaded(request):
    loaded = []

    def count(sender, **details):
        loaded.append(sender)

    post_init.connect(count)
    request()
    post_init.disconnect(count)
    return loaded


def test_a_long_story_loads_only_what_is_shown(table):
    pages = saga(table, pages=200, sessions=100, entries=400)
    for route in [("story",), ("page", pages[0]), ("session", 5), ("search",)]:
        loaded = rows_loaded(lambda route=route: table.referee.reads(*route, q=COMMON))
        assert max(map(loaded.count, {*loaded})) <= 30, route


def killed_in_a_fight(table):
    with tapping(table.referee.member) as tap:
        tap.change(table.campaign.pages.get(), dead=True)
        tap.log(Kind.FIGHT, "Lil falls")


@pytest.mark.parametrize(
    ("tap", "redrawn"),
    [
        (lambda t: t.ann.taps("spend", t.joe, kind="logic"), set()),
        (lambda t: t.referee.taps("life", t.joe, change="damage", amount=1), set()),
        (lambda t: t.ann.taps("send-words", to="table", text="Hm"), set()),
        (lambda t: t.ann.taps("roll", t.joe, roll="skill.brawl"), {"session"}),
        (killed_in_a_fight, {"page", "session", "contents"}),
        (
            lambda t: t.referee.taps("launch", packet="other-woman", name="Lark"),
            {"page", "session", "contents"},
        ),
        (
            lambda t: t.referee.taps("save-recap", 1, "secret", text="Hm", version=BLANK),
            {"page", "session", "contents"},
        ),
    ],
)
def test_only_a_tap_that_touches_the_story_redraws_it(table, tap, redrawn):
    page = table.write_page("Lil")
    table.referee.taps("start-session", 1)
    routes = [("page", page), ("session", 1), ("story",)]
    opened = {Stream(table.bob, *route).subscription: StreamPosition(0) for route in routes}
    had = render_updates(table.campaign.pk, opened)
    tap(table)
    positions = {one: StreamPosition(update.number, update.versions) for one, update in had.items()}
    updates = render_updates(table.campaign.pk, positions).values()
    drawn = {name[1] for update in updates for name in update.regions if isinstance(name, tuple)}
    assert drawn & {"page", "session", "contents"} == redrawn


def test_the_index_leads_on_to_every_serial_and_loose_end(table):
    pages = saga(table, sessions=40, entries=60)
    first = next(page for page in pages if page.kind == "serial")
    index, every = table.ann.reads("story"), table.ann.reads("serials")
    assert f"1. {first.title}" not in index
    assert index.count(table.ann.url("serials")) == 2
    assert f"1. {first.title}" in every
    assert every.count('id="loose-end-') == 16
