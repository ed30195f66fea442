"""Picking out the homebrew that an adventure, or one of its heroes, cannot do without."""

from rsecampaign.rules.envelopes import by_list, homebrew_behind, imported_pack, words_in
from rsecampaign.rules.games import RULES, Book
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.words import fold

from .schema import Keys


def homebrew_for(game: str, book: Book, keys: object, *, secrets: bool = False) -> Pack:
    """The homebrew that nested `keys` name, by id or by name, and all that it needs in turn."""
    rules, words = RULES[game], {fold(word) for word in words_in(keys)}
    entries = (one for kind in rules.pack.lists() for one in getattr(book, kind).values())
    words |= {one.id for one in entries if set(map(fold, words_in(one.name))) <= words}
    return imported_pack(game, by_list(homebrew_behind(rules, book, words, secrets=secrets)))


def lists_of(pack: Pack) -> Keys:
    return pack.model_dump(mode="json", include=set(pack.lists()), exclude_defaults=True)
