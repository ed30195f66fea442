"""Markdown, links and matching, with no database."""

from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rsecampaign.story.links import Links
from rsecampaign.story.markdown import to_html, to_words
from rsecampaign.story.matching import Query

LINKS = Links([("Viz'nakor", "/viz/"), ("Зоя", "/zoya/"), ("VIZ'NAKOR", "/second/")])
HARMLESS = {"a", "blockquote", "br", "code", "em", "h3", "hr", "li", "ol", "p", "pre", "s", "span"}
HARMLESS |= {"strong", "table", "tbody", "td", "th", "thead", "tr", "ul"}
SCRAPS = ["<script>", "<img src=x onerror=a>", "[", "]", "[[", "]]", "|", "(", ")", "!", '"', "`"]
SCRAPS += [
    "javascript:a",
    "data:text/html,a",
    "Viz'nakor",
    "\n",
    "# ",
    "> ",
    "*",
    "<",
    ">",
    "&#x6a;",
]


def tags_of(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def addresses(text):
    return [one.get("href") for tag, one in tags_of(to_html(text, LINKS)) if tag == "a"]


@given(st.lists(st.sampled_from(SCRAPS), max_size=14).map("".join))
def test_no_text_can_run_or_fetch_anything(text):
    for tag, attributes in tags_of(to_html(text, LINKS)):
        assert tag in HARMLESS
        assert attributes.keys() <= {"href", "title", "rel", "class", "start"}
        assert not attributes.get("href", "").lower().startswith(("javascript:", "data:"))


def test_html_is_shown_as_it_was_typed():
    assert to_html("<b onclick=x>hi</b>", LINKS) == "<p>&lt;b onclick=x&gt;hi&lt;/b&gt;</p>\n"


@pytest.mark.parametrize(
    "text", ["[a](javascript:alert(1))", "[a](&#x6a;avascript:b)", "<vbscript:a>", "[a](ftp://b)"]
)
def test_only_web_and_mail_addresses_are_links(text):
    assert not any(addresses(text))


def test_a_picture_from_elsewhere_becomes_a_link():
    assert addresses("![map](https://example.org/map.png)") == ["https://example.org/map.png"]


def test_every_heading_sits_under_the_pages_own():
    assert to_html("# Clues", LINKS) == "<h3>Clues</h3>\n"


@pytest.mark.parametrize(
    "typed", ["Viz'nakor", " viz’NAKOR ", "Viz' nakor|the envoy", "Ｖiz'nakor"]
)
def test_a_name_links_however_it_is_typed(typed):
    assert addresses(f"See [[{typed}]].") == ["/viz/"]


def test_a_link_works_in_a_table():
    assert addresses("who | why\n--|--\n[[Зоя\\|she]] | [[Viz'nakor]]") == ["/zoya/", "/viz/"]


def test_a_little_text_cannot_make_a_vast_table():
    text = "|a" * 2000 + "\n" + "|-" * 2000 + "\n" + "a\n" * 6000
    assert len(to_html(text, LINKS)) < 3 * len(text)


def test_what_is_not_a_link():
    assert addresses("`[[Зоя]]` [[]] [[ ]] [[Nobody]] [[зоя]]") == ["/zoya/"]


def test_the_name_behind_a_label_is_never_shown():
    text = "We met [[Mar'don|a *stranger*]].\n\n- Twice"
    assert "Mar" not in to_html(text, LINKS)
    assert to_words(text) == "We met a *stranger*. Twice"


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("CAFE zhang", "Zhang at the café"),
        ("viz’nakor", "Viz'nakor"),
        ("strasse", "Straße"),
        ("ЗОЯ", "зоя"),
        ("istanbul", "İstanbul"),
        ("零", "零号機"),
        ('"100%"', "100% sure"),
    ],
)
def test_words_are_found_in_any_case_accent_or_order(typed, text):
    assert Query(typed).matches(text)
    assert not Query(f"{typed} absent").matches(text)


def test_an_excerpt_marks_the_words_as_they_were_written():
    pieces = Query("strasse").excerpt("word " * 40 + "Straße " + "word " * 60)
    assert [piece.text for piece in pieces if piece.found] == ["Straße"]
    whole = "".join(piece.text for piece in pieces)
    assert (whole[:6], whole[-6:]) == ("…word ", " word…")
