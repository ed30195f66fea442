"""Markdown with `[[Name]]` links. It runs no HTML and fetches nothing."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import nh3
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from .links import Links

_NAME_LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
_TAGS = "a blockquote br code em h3 hr li ol p pre s span strong table tbody td th thead tr ul"
_cleaner = nh3.Cleaner(
    tags=set(_TAGS.split()),
    attributes={"a": {"href", "title"}, "ol": {"start"}},
    allowed_classes={"span": {"unlinked"}},
    url_schemes={"http", "https", "mailto"},
)


def _read_name_link(state: StateInline, silent: bool) -> bool:
    found = _NAME_LINK.match(state.src, state.pos, state.posMax)
    if not found or not found[1].strip():
        return False
    if not silent:
        token = state.push("name_link", "", 0)
        token.info, token.content = found[1], (found[2] or "").strip() or found[1].strip()
    state.pos = found.end()
    return True


def _draw_name_link(_: Any, tokens: Sequence[Token], place: int, __: Any, env: Any) -> str:
    token = tokens[place]
    if address := env["links"].address_of(token.info):
        return format_html('<a href="{}">{}</a>', address, token.content)
    return format_html('<span class="unlinked">{}</span>', token.content)


def _draw_image(_: Any, tokens: Sequence[Token], place: int, *__: Any) -> str:
    """As a link: a picture from elsewhere would tell its host who is reading."""
    source = tokens[place].attrs["src"]
    return format_html('<a href="{}">{}</a>', source, tokens[place].content or source)


# References are off, since one long address used a thousand times would fill megabytes.
_markdown = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable("reference")
_markdown.inline.ruler.before("link", "name_link", _read_name_link)
_markdown.add_render_rule("name_link", _draw_name_link)
_markdown.add_render_rule("image", _draw_image)
# A text always sits under one of the page's own headings.
_markdown.add_render_rule("heading_open", lambda *_: "<h3>")
_markdown.add_render_rule("heading_close", lambda *_: "</h3>\n")


@lru_cache(maxsize=256)
def _parsed(text: str) -> list[Token]:
    """Kept, since a live page is drawn again after every tap."""
    return _markdown.parse(text)


def to_html(text: str, links: Links) -> SafeString:
    html = _markdown.renderer.render(_parsed(text), _markdown.options, {"links": links})
    return mark_safe(_cleaner.clean(html))


def to_words(text: str) -> str:
    """Just what a reader is shown, which leaves out the name behind `[[Name|a label]]`."""
    words = "".join(
        leaf.content + " " * (leaf.block or leaf.type.endswith("break")) for leaf in _leaves(text)
    )
    return " ".join(words.split())


def names_linked(text: str) -> list[str]:
    """Without parsing, since a page asks this of every text in the story."""
    return [name for found in _NAME_LINK.finditer(text) if (name := found[1].strip())]


def _leaves(text: str) -> Iterator[Token]:
    for token in _parsed(text):
        yield from token.children or [token]
