"""Searching all that a member may read: the story, the rules and the log."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice, starmap
from typing import NamedTuple

from django.urls import reverse

from rsecampaign.campaigns import log_index
from rsecampaign.campaigns.models import Member, SeenBy
from rsecampaign.campaigns.packs import hidden_in
from rsecampaign.homebrew import reference
from rsecampaign.improvising import search as improvising
from rsecampaign.story.markdown import to_words
from rsecampaign.story.matching import Piece, Query
from ships.games import game_of

from . import passages
from .chronicle import Chronicle
from .passages import Passage, source_of

MOST_SHOWN = 20


class Hit(NamedTuple):
    passage: Passage
    excerpt: list[Piece]


class Results(NamedTuple):
    heading: str
    shown: list[Hit]
    more: bool


def search(member: Member, typed: str) -> list[Results]:
    """The sections in which anything was found."""
    query = Query(typed)
    if not query.words:
        return []
    chronicle = Chronicle(member.campaign, referee=member.is_referee, member_id=member.pk)
    sections = {
        "In the story": _in_story(chronicle, query),
        "In the rules": _in_rules(member, typed),
        "In clocks and tables": _in_tools(member, query),
        "In ports and holds": _in_ships(member, chronicle, query),
        "In the log": _in_log(chronicle, query),
    }
    results = []
    for heading, matching in sections.items():
        if found := list(islice(matching, MOST_SHOWN + 1)):
            shown = [Hit(one, query.excerpt(one.text)) for one in found[:MOST_SHOWN]]
            results.append(Results(heading, shown, more=len(found) > MOST_SHOWN))
    return results


def _in_story(chronicle: Chronicle, query: Query) -> Iterator[Passage]:
    """Matching passages, title matches first. A page repeats only if more of its text matches."""
    listed = set()
    sources = passages.sources(chronicle, query)
    if ending := chronicle.ending:
        address = reverse("credits", args=[chronicle.campaign.pk])
        credits = Passage(chronicle.campaign.name, address, "Credits", ending.last_words)
        sources.append(source_of([credits]))
    for passage in passages.read(sources, first=query.matches_title):
        # Parsing is slow, so it waits for a likely text. It drops what no reader is shown.
        if not query.matches(passage.title, passage.text):
            continue
        words = to_words(passage.text)
        repeat = passage.address in listed and not query.touches(words)
        if query.matches(passage.title, words) and not repeat:
            listed.add(passage.address)
            yield passage._replace(text=words)


def _in_rules(member: Member, typed: str) -> Iterator[Passage]:
    # The reference ignores punctuation, so that alone would find all of it.
    if not any(map(str.isalnum, typed)):
        return
    chapters = reference.chapters(member.campaign, referee=member.is_referee)
    hidden = hidden_in(member.campaign)
    for listing in reference.search(chapters.values(), typed):
        entry = listing.entry
        address = reverse("rule", args=[member.campaign_id, listing.kind, entry.id])
        private = entry.secret or f"{listing.kind}:{entry.id}" in hidden
        yield Passage(entry.name, address, listing.noun.capitalize(), listing.prose, private)


def _in_tools(member: Member, query: Query) -> Iterator[Passage]:
    found = starmap(Passage, improvising.passages(member))
    return (one for one in found if query.matches(one.title, one.text))


def _in_ships(member: Member, chronicle: Chronicle, query: Query) -> Iterator[Passage]:
    game = game_of(member.campaign)
    found = game.passages(member) if game and chronicle.ships else ()
    return (one for one in starmap(Passage, found) if query.matches(one.title, one.text))


def _in_log(chronicle: Chronicle, query: Query) -> Iterator[Passage]:
    campaign, referee = chronicle.campaign, chronicle.referee
    entries = campaign.entries.readable(by_referee=referee, roller_id=chronicle.member_id)
    standing = entries.filter(undone_at=None).exclude(kind__in=log_index.UNSEARCHED)
    lines = standing.values_list("number", "actor_name", "seen_by", "text", "referee_text")
    log = reverse("log", args=[campaign.pk])
    # A queryset, so that it is fetched only if something is found.
    starts = campaign.sessions.order_by("number").values_list("first_entry", flat=True)
    for numbers in filter(None, log_index.candidates(campaign, query.words)):
        for number, actor, seen_by, text, referee_text in lines.filter(number__in=numbers):
            told = referee_text if referee and referee_text else text
            if query.matches(told):
                begun = bisect_right(list(starts), number)
                when = f"Session {begun}" if begun else "Before the first session"
                private = seen_by != SeenBy.TABLE or told != text
                yield Passage(when, f"{log}?before={number + 1}", actor, told, private)
