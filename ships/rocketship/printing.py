"""Ship packets with room for real dice, and maneuver cards to cut out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.ships.lettering import language_tag, mysteries
from rsecampaign.rules.rocketship.ships.maneuvers import Maneuver
from rsecampaign.rules.rocketship.ships.packets import Packet
from rsecampaign.web.errors import NotFound
from sheets.printouts import Printout, PrintRequest, PrintSection, in_groups
from sheets.rocketship.heroes import find_hero, in_play, with_book
from sheets.rocketship.packs import rulebook_of

from .fleet import Fleet
from .mock_up import mock_up

CARDS_A_PAGE = 9
# No pack's id has a capital letter.
WHOLE_DECK, COMMON = "All", "Common"


def sections(campaign: Campaign) -> list[PrintSection]:
    def link(label: str, kind: str, key: object) -> tuple[str, str]:
        return label, reverse("print-other", args=[campaign.pk, kind, key])

    book = rulebook_of(campaign)
    ships = campaign.ships.filter(deleted_at=None).order_by("pk")
    pilots = [hero for hero in with_book(campaign, in_play(campaign)) if hero.sheet.studies.cards]
    return [
        PrintSection(
            "Ship packets",
            "A cover, then an 11 × 17 inch panel for each station, with spaces for 16 mm dice.",
            [link(one.name, "ship", one.pk) for one in ships]
            + [link(f"A new {one.name}", "packet", one.id) for one in book.packets.offered],
        ),
        PrintSection(
            "Maneuver cards",
            "Nine to a page, the size of playing cards.",
            [link(f"The hand of {hero.name}", "hand", hero.pk) for hero in pilots]
            + [link("Common cards", "cards", COMMON)]
            + [link(school.name, "cards", school.id) for school in book.schools.offered]
            + [link("The whole deck", "cards", WHOLE_DECK)],
        ),
    ]


def _id(request: PrintRequest) -> int:
    if not (request.key.isdecimal() and len(request.key) < 16):
        raise NotFound("There is nothing to print at this address.")
    return int(request.key)


def ship(request: PrintRequest) -> Printout:
    """A ship's printed packet. A referee gets the crew's copy, with what any of them can read."""
    member = request.member
    aboard = Fleet(member.campaign).aboard(_id(request))
    hidden = aboard.hidden_from(member)
    if member.is_referee:
        hidden = aboard.mysteries_of(None).intersection(*map(aboard.mysteries_of, aboard.crew))
    crew = {place.key: place.hero.name for place in aboard.places if place.hero}
    return _packet(request, aboard.packet, hidden, name=aboard.name, crew=crew)


def packet(request: PrintRequest) -> Printout:
    if not (found := rulebook_of(request.member.campaign).packets.get(request.key)):
        raise NotFound("There is no such packet.")
    return _packet(request, found, mysteries(found, (), ()), name="", crew={})


def _packet(
    request: PrintRequest,
    design: Packet,
    hidden: frozenset[str],
    *,
    name: str,
    crew: Mapping[str, str],
) -> Printout:
    model = mock_up(request.member.campaign, design)
    unknown = frozenset() if request.secrets else hidden
    panels = [
        (panel.post.seat, crew.get(panel.post.seat.station.id), replace(panel, hidden=unknown))
        for panel in model.panels
    ]
    context = {
        "packet": design,
        "name": name,
        "art": model.art,
        "lang": language_tag(design),
        "panels": panels,
        "velocities": range(design.top_velocity + 1),
        "fifths": in_groups(design.structure, -(-design.structure // 5)),
    }
    return Printout(name or design.name, "rocketship/printing/packet.html", context, bool(hidden))


def deck(request: PrintRequest) -> Printout:
    book, key = rulebook_of(request.member.campaign), request.key
    titles = {WHOLE_DECK: "Maneuver cards", COMMON: "Common cards"}
    titles |= {school.id: school.name for school in book.schools.values()}
    if key not in titles:
        raise NotFound("There is no such school of maneuvers.")
    cards = [one for one in book.maneuvers.offered if key in (WHOLE_DECK, one.school or COMMON)]
    return _cards(request, titles[key], cards)


def hand(request: PrintRequest) -> Printout:
    hero = find_hero(request.member.campaign, _id(request))
    return _cards(request, f"The hand of {hero.name}", hero.sheet.studies.hand)


def _cards(request: PrintRequest, title: str, cards: Sequence[Maneuver]) -> Printout:
    schools = rulebook_of(request.member.campaign).schools
    faces = [(card, schools.get(card.school or "")) for card in cards]
    pages = [faces[first : first + CARDS_A_PAGE] for first in range(0, len(faces), CARDS_A_PAGE)]
    return Printout(title, "rocketship/printing/cards.html", {"pages": pages})
