import re
from pathlib import Path

import pytest

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.packs import any_book_of, install
from rsecampaign.homebrew import reference
from rsecampaign.homebrew.adoption import Proposal
from rsecampaign.homebrew.drafts import DraftPacks
from rsecampaign.homebrew.rule_links import rule_names, rule_target
from rsecampaign.rules import guide
from rsecampaign.rules.games import RULES
from rsecampaign.story.markdown import names_linked
from tests.support.homebrew import Editor, adopt, upload
from tests.support.table import Table

TEMPLATES = Path(__file__).parents[2] / "templates"
BOTH = {"rocketship-empires": "rocketship", "lead-or-gold": "lead_or_gold"}


@pytest.fixture(params=BOTH)
def either(request, db):
    return Table(request.param)


def all_that_a_player_reads(table, secret):
    word = secret.name.split()[-1]
    pages = [
        table.ann.reads("rules"),
        table.ann.reads("rules-chapter", "timeline"),
        table.ann.reads("rule", "gazetteer", secret.about),
        table.ann.reads("rule-tray", "gazetteer", secret.about),
        table.ann.reads("log"),
        *(table.ann.reads(route, q=word) for route in ("rules", "search", "commands")),
    ]
    table.campaign.refresh_from_db()
    return " ".join([*pages, *rule_names(table.campaign, referee=False).offered])


def test_secrets_are_revealed_one_by_one_and_undo_takes_one_back(either):
    first, second, *_ = any_book_of(either.campaign).secrets.values()
    assert first.name in either.referee.reads("rule", "gazetteer", first.about)
    assert first.name not in all_that_a_player_reads(either, first)
    assert either.ann.post("reveal-secret", first.id, on="yes").status_code == 403

    either.referee.taps("reveal-secret", first.id, on="yes")
    number = either.number
    either.referee.taps("reveal-secret", first.id, on="yes")
    assert either.number == number
    assert first.text[:25] in either.ann.reads("rule", "gazetteer", first.about)
    assert first.name in either.ann.reads("search", q=first.name)
    assert second.name not in all_that_a_player_reads(either, second)

    either.referee.taps("undo", number)
    assert first.name not in all_that_a_player_reads(either, first)
    for route in ("rule", "rule-tray"):
        assert either.ann.get(route, "secrets", first.id).status_code == 404


def test_a_secret_takes_its_events_along_and_can_be_hidden_again(table):
    for on, seen in (("yes", True), ("no", False)):
        table.referee.taps("reveal-secret", "the-sinking-of-atlantis", on=on)
        timeline = table.ann.reads("rules-chapter", "timeline")
        assert ("Fire from orbit" in timeline, "Marooned" in timeline) == (seen, False)


def test_nothing_that_players_may_read_gives_a_secret_away(table):
    chapters = reference.chapters(table.campaign, referee=False).values()
    telling = re.compile(
        "slaver|neanderthal|maroon|from orbit it|throwback|clone (line|vats)|far border"
        "|martian border|cities are emptying|tales of atlantis"
    )
    listings = (one for chapter in chapters for one in chapter.listings.values())
    assert [one.entry.id for one in listings if telling.search(one.words)] == []


def test_every_link_and_rules_word_leads_to_an_entry_that_players_may_read(either):
    campaign, book = either.campaign, any_book_of(either.campaign)
    entries = [one for kind in guide.LISTS for one in getattr(book, kind).values()]
    names = {name for one in entries for text in one.texts for name in names_linked(text)}
    assert names
    assert [name for name in names if not rule_target(campaign, name, referee=False)] == []
    markup = " ".join(p.read_text() for p in (TEMPLATES / BOTH[campaign.game]).rglob("*.html"))
    terms = set(re.findall(r'{% term "(?:(\w+)/)?([\w-]+)"', markup))
    assert terms
    assert [key for kind, key in terms if key not in getattr(book, kind or "rules")] == []


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("League of Nations", "gazetteer/the-league-of-nations"),
        ("martians", "gazetteer/the-martians"),
        ("edge", "chapters/edge"),
        ("gilt gingerbread", "gazetteer/the-landing"),
        ("keep the engine warm", "classes/void-pilot"),
    ],
)
def test_the_search_puts_the_best_answer_first_and_quotes_it(table, query, first):
    found = table.ann.reads("search", q=query).partition('<ol class="finds">')[2]
    assert f"/rules/{first}/" in (best := found.partition("</li>")[0])
    assert "<mark>" in best


def test_rolling_an_example_touches_nothing(either, django_assert_max_num_queries):
    assert "chance" in either.ann.reads("rule-example", "start", 1, 0)
    before = either.number
    with django_assert_max_num_queries(3) as made:
        rolled = either.ann.reads("rule-example", "start", 1, 0, value=3, roll="on")
    assert "showing" in rolled
    assert all(query["sql"].startswith(("SELECT", "EXECUTE")) for query in made)
    assert either.number == before
    assert either.ann.get("rule-example", "start", 9, 0).status_code == 404
    assert either.ann.get("rule-example", "start", 1, 0, value=999).status_code == 409


def test_a_class_page_has_its_emblem_and_its_shticks_in_order(table):
    page, soldier = table.ann.reads("rule", "classes", "soldier"), any_book_of(table.campaign)
    assert "#helmet" in page
    places = [page.index(f"/shticks/{one.id}/") for one in soldier.classes["soldier"].shticks]
    assert places == sorted(places)


def test_an_older_campaign_has_the_guide_with_nothing_to_adopt(either):
    today = RULES[either.campaign.game].built_in_pack()
    kind = "classes" if "classes" in today.lists() else "cultures"
    bare = [one.model_copy(update={"plays": "", "advice": ""}) for one in getattr(today, kind)]
    old = today.but(**dict.fromkeys(guide.LISTS, ()), **{kind: bare})
    Campaign.objects.update(pack_revisions=[install(old)])
    either.campaign.refresh_from_db()
    contents = either.ann.reads("rules")
    assert "Start here" in contents
    assert getattr(today, kind)[0].plays in contents
    assert not Proposal(DraftPacks(either.campaign)).changes
    assert either.ann.get("rule", "secrets", today.secrets[0].id).status_code == 404


def test_homebrew_joins_the_guide_and_its_secrets_are_not_announced(either):
    text = "It winters <script>far</script> away. Ask about [[Xyzzy|the coat]]."
    upload(
        either.referee,
        game=either.campaign.game,
        gazetteer=[{"id": "circus", "name": "The Circus", "drawing": "Wheel", "text": text}],
        secrets=[{"id": "coat", "name": "Xyzzy", "about": "circus", "text": "Three children."}],
        timeline=[{"id": "bought", "name": "Xyzzy buys", "year": -5, "revealed_with": "coat"}],
    )
    secret = adopt(either.referee).secrets["coat"]
    article = either.ann.reads("rule", "gazetteer", "circus")
    assert "&lt;script&gt;far" in article
    assert "Xyzzy" not in article + either.ann.reads("log")
    assert "Nothing found" in either.ann.reads("rules", q="xyzzy")
    either.referee.taps("reveal-secret", secret.id, on="yes")
    assert "Three children" in either.ann.reads("rule", "gazetteer", "circus")


def test_the_editor_changes_an_example(table):
    upload(table.referee)
    editor = Editor(table.referee, "chapters", pack="ours", entry="start")
    assert editor.fill(sections__1__examples__0__ranks="5").saves()
    adopt(table.referee)
    assert table.ann.reads("rule-example", "start", 1, 0).count("skill die") == 5
