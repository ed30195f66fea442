"""Markdown with `[[Name]]` links. It runs no HTML and fetches nothing."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import nh3
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rsecampaign.rules.words import TEXT_LIMIT

from .links import Links, PlayersText, Target, link_key

MOST_CELLS = 5000
# A quotation takes one level, and a list two.
DEEPEST_LEVEL = 10
# For addresses with no "https://". The library's own list would make a link of "He ran.It fell".
_DOMAINS = "com org net edu gov info io app dev wiki gg tv eu uk de fr nl ca au nz"
_TIMES = re.compile(r"(?<=[\d)])\*\*?(?=[\d(])|(?<=\w)\*(?=\d)|(?<=\d)\*(?=[a-zA-Z])")
_BULLET = r"(?:[-*+]|\d{1,9}[.)])[ \t]"
# Tabs are kept in fenced code and under a list's items. A wholly indented list loses one.
_TABBED = re.compile(
    rf"^(?P<kept>(?P<fence>```|~~~)[^`\n]*$(?s:.*?)(?:^(?P=fence)|\Z)|{_BULLET}.*(?:\n.+)*)"
    rf"|^\t(?P<item>\t*{_BULLET})?",
    re.MULTILINE,
)
# In a table, the bar before a label is written with a backslash.
_NAME_LINK = re.compile(r"\[\[([^\[\]|\n]{1,200}?)(?:\\?\|([^\[\]\n]{1,200}))?\]\]")
_TAGS = "a blockquote br code em h3 hr li ol p pre s span strong table tbody td th thead tr ul"
_cleaner = nh3.Cleaner(
    tags=set(_TAGS.split()),
    attributes={
        "a": {"href", "title", "hx-get", "hx-target", "hx-sync", "aria-haspopup"},
        "ol": {"start"},
    },
    allowed_classes={"span": {"unlinked"}},
    url_schemes={"http", "https", "mailto"},
)


def _read_name_link(state: StateInline, silent: bool) -> bool:
    found = _NAME_LINK.match(state.src, state.pos, state.posMax)
    if not found or not found[1].strip():
        return False
    if not silent:
        token = state.push("name_link", "", 0)
        token.info = found[1].strip()
        token.content = (found[2] or "").strip() or token.info
    state.pos = found.end()
    return True


def _read_times_sign(state: StateInline, silent: bool) -> bool:
    """Keep the stars of a sum such as 2*3*4, which Markdown takes for emphasis."""
    if not (found := _TIMES.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _read_too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Show deeper nesting as typed. At its own limit, the parser drops the rest of the text."""
    return state.level >= DEEPEST_LEVEL and paragraph(state, start, end, silent)


def _untab(state: StateCore) -> None:
    """Make a new paragraph of each line that begins with a tab, as a word processor means it."""
    state.src = _TABBED.sub(lambda found: found["kept"] or found["item"] or "\n", state.src)


def _render_name_link(_: Any, tokens: Sequence[Token], place: int, __: Any, env: Any) -> str:
    token = tokens[place]
    if not (target := env["targets"].get((token.info, token.content != token.info))):
        return format_html('<span class="unlinked">{}</span>', token.content)
    if not target.tray:
        return format_html('<a href="{}">{}</a>', target.address, token.content)
    return format_html(
        '<a href="{}" hx-get="{}" hx-target="#tray-body" hx-sync="#tray:replace" '
        'aria-haspopup="dialog">{}</a>',
        *target,
        token.content,
    )


def _render_image(_: Any, tokens: Sequence[Token], place: int, *__: Any) -> str:
    """Render an image as a link, since fetching it would tell its host who is reading."""
    source = tokens[place].attrs["src"]
    return format_html('<a href="{}">{}</a>', source, tokens[place].content or source)


def _parser(*without: str) -> MarkdownIt:
    # References are off, since one long address used a thousand times would fill megabytes.
    parser = MarkdownIt("js-default", {"breaks": True, "linkify": True, "maxNesting": 20})
    parser.disable(["reference", "code", *without])
    assert parser.linkify
    parser.linkify.tlds(_DOMAINS.split()).add("ftp:", None).add("//", None)
    parser.core.ruler.before("block", "untab", _untab)
    parser.block.ruler.before("table", "too_deep", _read_too_deep)
    parser.inline.ruler.before("emphasis", "times_sign", _read_times_sign)
    parser.inline.ruler.before("link", "name_link", _read_name_link)
    parser.add_render_rule("name_link", _render_name_link)
    parser.add_render_rule("image", _render_image)
    # A text always sits under one of the page's own headings.
    parser.add_render_rule("heading_open", lambda *_: "<h3>")
    parser.add_render_rule("heading_close", lambda *_: "</h3>\n")
    return parser


_whole, _tableless = _parser(), _parser("table")


def _parser_for(text: str) -> MarkdownIt:
    """The parser, with tables off if padding short rows could make a huge one."""
    lines = text.split("\n")
    widest = max(line.count("|") for line in lines)
    return _whole if widest * len(lines) <= MOST_CELLS else _tableless


def to_html(text: str, links: Links) -> SafeString:
    return _html(text, frozenset(targets_in(text, links).items()))


def targets_in(text: str, links: Links) -> dict[tuple[str, bool], Target]:
    """Where a text's links lead, by name and by whether a label stands in for the name."""
    targets = {}
    for found in _NAME_LINK.finditer(text):
        name = found[1].strip()
        labeled = (found[2] or "").strip() not in ("", name)
        veiled = labeled and not isinstance(text, PlayersText) and links.is_veiled(name)
        if not veiled and (target := links.target_of(name)):
            targets[name, labeled] = target
    return targets


@lru_cache(maxsize=256)
def _html(text: str, targets: frozenset[tuple[tuple[str, bool], Target]]) -> SafeString:
    """Sanitized HTML, cached because a live page is rendered again after every tap."""
    html = _parser_for(text).render(text, {"targets": dict(targets)})
    return mark_safe(_cleaner.clean(html))


@lru_cache(maxsize=256)
def to_words(text: str) -> str:
    """Markdown as the plain text that a reader sees: for `[[Name|a label]]`, only the label."""
    leaves = (leaf for token in _parser_for(text).parse(text) for leaf in token.children or [token])
    words = (t.content + (" " if t.block or t.type.endswith("break") else "") for t in leaves)
    return " ".join("".join(words).split())


def to_excerpt(text: str) -> str:
    """As `to_words`, with stops where a heading or an item would run on into the next words."""
    parts = []
    tokens = _parser_for(text).parse(text)
    for opening, token in zip([None, *tokens], tokens, strict=False):
        leaves = token.children or [token]
        words = "".join(" " if t.type.endswith("break") else t.content for t in leaves).strip()
        stop = ":" if opening and opening.type == "heading_open" else "."
        parts += [words, f"{stop} " if words[-1:].isalnum() else " "] if words else []
    return " ".join("".join(parts[:-1]).split())


def to_lines(text: str) -> list[str]:
    """As `to_words`, but keeping line breaks, with an empty line between paragraphs."""
    parts = []
    for token in _parser_for(text).parse(text):
        leaves = token.children or [token]
        parts += ["\n" if leaf.type.endswith("break") else leaf.content for leaf in leaves]
        parts.append({"list_item_open": "• ", "inline": "\n"}.get(token.type, ""))
        if not token.level and token.nesting < 1:
            parts.append("\n")
    return "".join(parts).strip().splitlines()


def names_linked(text: str) -> list[str]:
    """The names in a text's `[[Name]]` links, by regex, since parsing every text is slow."""
    return [name for found in _NAME_LINK.finditer(text) if (name := found[1].strip())]


def relinked(text: str, names: Mapping[str, str], limit: int = TEXT_LIMIT) -> str:
    """A text whose links lead to other names, given by `link_key`, and read as they did."""

    def relink(found: re.Match[str], keep_words: bool) -> str:
        name, label = found[1].strip(), found[2]
        if link_key(new := names.get(link_key(name), name)) == link_key(name):
            return found[0]
        in_a_table = text[text.rfind("\n", 0, found.start()) + 1] == "|" or "\\|" in found[0]
        bar = "\\|" if in_a_table else "|"
        return f"[[{new}{bar}{label or name}]]" if label or keep_words else f"[[{new}]]"

    longer = _NAME_LINK.sub(partial(relink, keep_words=True), text)
    if len(longer) <= limit:
        return longer
    return _NAME_LINK.sub(partial(relink, keep_words=False), text)[:limit]
