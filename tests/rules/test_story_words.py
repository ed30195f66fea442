"""Markdown, links and matching, with no database."""

import pytest

from rsecampaign.rules.words import alphabetical
from rsecampaign.story.links import Links
from rsecampaign.story.markdown import to_excerpt, to_html, to_words
from rsecampaign.story.matching import Query
from tests.support.story import tags_of

LINKS = Links([("Viz'nakor", "/viz/"), ("Зоя", "/zoya/"), ("VIZ'NAKOR", "/second/")])


def addresses(text):
    return [one.get("href") for tag, one in tags_of(to_html(text, LINKS)) if tag == "a"]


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
        ("viznakor", "Viz'nakor"),
        ("viznakor", "Viz’nakor"),
        ("Ceres?", "Ceres"),
        ("¿ceres,vesta!", "Vesta (near Ceres)"),
        ("psi-witch", "a Psi Witch"),
        ("ray gun", "a ray-gun"),
        ("raygun", "a ray-gun"),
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


def test_an_excerpt_marks_a_word_across_its_punctuation():
    pieces = Query("viznakor?").excerpt("Ask Viz'nakor, then")
    assert [piece.text for piece in pieces if piece.found] == ["Viz'nakor"]


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("\tOne.\n\tTwo.\r\n\r\n\t\t*Three*", "<p>One.</p><p>Two.</p><p><em>Three</em></p>"),
        ("Title\nand more\n\tOne.", "<p>Title<br>and more</p><p>One.</p>"),
        ("    One.\n\n    Two.", "<p>One.</p><p>Two.</p>"),
        ("Kit:\n\t- a\n\t- b", "<p>Kit:</p><ul><li>a</li><li>b</li></ul>"),
        ("- a\n\t- b", "<ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("```\n\tSTOP\n```\n\tOne.", "<pre><code>\tSTOP</code></pre><p>One.</p>"),
    ],
)
def test_indented_paragraphs_are_paragraphs(text, html):
    assert to_html(text, LINKS).replace("\n", "") == html


@pytest.mark.parametrize(
    "text", ["2*3*4", "2 * 3 * 4", "2d6*10 or 1d6*5", "(2+3)*(4+1)*2", "3*x*2"]
)
def test_a_sum_keeps_its_stars(text):
    assert to_html(text, LINKS) == f"<p>{text}</p>\n"


def test_numbers_can_still_be_stressed():
    html = to_html("*1936* **Life**10 *2*3*", LINKS)
    assert html == "<p><em>1936</em> <strong>Life</strong>10 <em>2*3</em></p>\n"


def test_a_bare_address_is_a_link():
    text = "See https://example.org/a_b_c, (www.example.org) or rae@example.org. He ran.It fell"
    linked = ["https://example.org/a_b_c", "http://www.example.org", "mailto:rae@example.org"]
    assert addresses(text) == linked


@pytest.mark.parametrize(("mark", "tag", "deepest"), [("- ", "ul", 5), ("> ", "blockquote", 10)])
def test_nesting_past_the_limit_is_shown_as_typed(mark, tag, deepest):
    text = mark * 5000 + "deep\n\nafter"
    assert to_html(text, LINKS).count(f"<{tag}>") == deepest
    assert to_words(text) == mark * (5000 - deepest) + "deep after"


def test_names_sort_as_in_a_dictionary():
    names = ["Abe", "Ægir", "de Vries", "Émile", "“Lucky” Lil", "Øster", "Zed", "Зоя"]
    assert sorted(set(names), key=alphabetical) == names != sorted(names)


def test_an_excerpt_keeps_headings_and_items_apart():
    text = "We ran!\n\n## What we know\n\n- [[Zhang|He]] lied\n- Sam is\n  **alive**"
    assert to_excerpt(text) == "We ran! What we know: He lied. Sam is alive"
