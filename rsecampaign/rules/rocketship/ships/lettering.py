"""Who can read a panel."""

from collections.abc import Collection, Iterable

from ...words import fold
from .packets import Packet

# Each language's tag for screen readers, then the other names that players give it.
LANGUAGES = {
    "german": ("de", "deutsch"),
    "russian": ("ru", "русский"),
    "japanese": ("ja", "日本語", "nihongo"),
    "chinese": ("zh-Hant", "中文", "漢語", "汉语", "mandarin", "mandarin chinese", "cantonese"),
}


def language_tag(packet: Packet) -> str:
    return LANGUAGES.get(fold(packet.language), ("",))[0]


def reads(languages: Iterable[str], packet: Packet) -> bool:
    language = fold(packet.language)
    names = {language, *LANGUAGES.get(language, ())[1:]}
    return any(fold(one) in names for one in languages)


def mysteries(packet: Packet, languages: Iterable[str], tried: Collection[str]) -> frozenset[str]:
    """The controls that mean nothing to this character, each as `STATION/CONTROL`."""
    if reads(languages, packet):
        return frozenset()
    lettered = (f"{s.id}/{c.key}" for s in packet.stations for c in s.controls if c.lettering)
    return frozenset(lettered).difference(tried)
