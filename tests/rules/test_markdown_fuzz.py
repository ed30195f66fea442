"""Seeded random texts through the story's parser. Set FUZZ_TEXTS for a longer run."""

import os
import random

from rsecampaign.story.links import Links
from rsecampaign.story.markdown import names_linked, to_html, to_words
from rsecampaign.story.matching import Query
from tests.support.story import tags_of

LINKS = Links([("Viz'nakor", "/viz/"), ("Зоя", "/zoya/")])
HARMLESS = {"a", "blockquote", "br", "code", "em", "h3", "hr", "li", "ol", "p", "pre", "s", "span"}
HARMLESS |= {"strong", "table", "tbody", "td", "th", "thead", "tr", "ul"}
SCRAPS = [
    *"[]|()!\"'`*_~<>#\\&:@.-=/ \t\n\r2a",
    *("[[", "]]", "[[Зоя]]", "[[viz’nakor|", "\\|", "](", "![", "**", "~~", "```", "\n\n", "\n\t"),
    *("- ", "1. ", "> ", "# ", "    ", "\n--|--\n", "\n===\n", "[a]: "),
    *("<script>", "<img src=x onerror=a>", "javascript:a", "data:text/html,a", "&#x6a;", "&#0;"),
    *("http://", "https://a.org", "www.", ".com", "mailto:", "xn--", "%", "http://[", ":99999"),
    *"\x00\x0b\x0c\x1c\x85\xa0\u0301\u200b\u2028\u202e\ufeffİß零🚀²",
]


def random_text(seed):
    dice = random.Random(seed)
    scraps = dice.sample(SCRAPS, dice.randint(2, 30))
    runs = (1, 1, 1, 1, 1, 1, 2, 3, 25)
    return "".join(dice.choice(scraps) * dice.choice(runs) for _ in range(dice.randint(1, 40)))


def check(text):
    html = to_html(text, LINKS)
    for tag, attributes in tags_of(html):
        assert tag in HARMLESS
        assert attributes.keys() <= {"href", "title", "rel", "class", "start"}
        assert not attributes.get("href", "").lower().startswith(("javascript:", "data:"))
    assert len(html) < 200 * len(text) + 100
    assert all(name and name in text for name in names_linked(text))
    # Whatever comes before it, a later paragraph is shown.
    assert "Finis" in to_html(f"{text}\n\nFinis", LINKS)
    words = to_words(text)
    excerpt = "".join(piece.text for piece in Query(text[:20]).excerpt(words))
    assert excerpt.strip("…") in words


def test_no_text_can_crash_run_fetch_or_swallow_anything():
    for seed in range(int(os.environ.get("FUZZ_TEXTS", "400"))):
        text = random_text(seed)
        try:
            check(text)
        except Exception as fault:
            fault.add_note(f"Seed {seed}: {text!r}")
            raise
