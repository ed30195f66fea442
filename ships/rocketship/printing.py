"""Ship packets with room for real dice, and maneuver cards to cut out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.urls import reverse

from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.ships.hull import CONDITIONS, Hull
from rsecampaign.rules.rocketship.ships.lettering import language_tag, mysteries
from rsecampaign.rules.rocketship.ships.maneuvers import Maneuver
from rsecampaign.rules.rocketship.ships.packets import Packet, Station
from rsecampaign.rules.rocketship.ships.seats import Seat
from rsecampaign.rules.words import alphabetical, listed
from rsecampaign.web.errors import NotFound
from sheets.printouts import Printout, PrintRequest, PrintSection, in_groups, padded
from sheets.rocketship.heroes import find_hero, in_play, with_book
from sheets.rocketship.packs import rulebook_of

from .aboard import Aboard
from .display import ShipDisplay
from .fleet import Fleet
from .mock_up import mock_up
from .panels import Panel
from .poster import Poster

CARDS_A_PAGE = 9
# No pack's id has a capital letter.
WHOLE_DECK, COMMON = "All", "Common"
SMALL_PAPER = "a4"


class StationPage(NamedTuple):
    station: Station
    skills: str
    seat: Seat | None
    """None while nobody is at the station."""
    panel: Panel


def sections(campaign: Campaign) -> list[PrintSection]:
    def link(label: str, kind: str, key: object) -> tuple[str, str]:
        query = {"paper": SMALL_PAPER} if kind in ("ship", "packet") else None
        return label, reverse("print-other", args=[campaign.pk, kind, key], query=query)

    book = rulebook_of(campaign)
    ships = campaign.ships.filter(deleted_at=None).order_by("pk")
    pilots = [hero for hero in with_book(campaign, in_play(campaign)) if hero.sheet.studies.cards]
    return [
        PrintSection(
            "Ship packets",
            "A panel for each station, with spaces for 16 mm dice, on A4, Letter or 11 × 17 inch.",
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
        PrintSection(
            "The star chart",
            "The poster, and a gazetteer of its worlds.",
            [link("The near stars", "chart", "stars")],
        ),
    ]


def chart(request: PrintRequest) -> Printout:
    if request.key != "stars":
        raise NotFound("There is no such chart.")
    poster = Poster(request.member.campaign, referee=request.secrets)
    seen = poster.chart
    systems = [
        (
            star,
            [one if request.secrets else one.for_players() for one in seen.worlds_of(star.id)],
            [(seen.stars[key], days) for key, days in seen.lanes_from(star.id).items()],
        )
        for star in sorted(seen.stars.values(), key=lambda one: alphabetical(one.name))
    ]
    context = {"poster": poster, "systems": systems}
    return Printout("The near stars", "rocketship/printing/chart.html", context, has_secrets=True)


def ship(request: PrintRequest) -> Printout:
    """A ship's printed packet. A referee gets the crew's copy, with what any of them can read."""
    member = request.member
    aboard = Fleet(member.campaign).aboard(request.id)
    hidden = aboard.hidden_from(member)
    if member.is_referee:
        hidden = aboard.mysteries_of(None).intersection(*map(aboard.mysteries_of, aboard.crew))
    return _packet(request, aboard.packet, hidden, aboard)


def packet(request: PrintRequest) -> Printout:
    if not (found := rulebook_of(request.member.campaign).packets.get(request.key)):
        raise NotFound("There is no such packet.")
    return _packet(request, found, mysteries(found, (), ()), None)


def _packet(
    request: PrintRequest, design: Packet, hidden: frozenset[str], aboard: Aboard | None
) -> Printout:
    campaign, hull = request.member.campaign, aboard.ship.hull if aboard else Hull.new(design)
    model, skills = mock_up(campaign, design, hull), rulebook_of(campaign).skills
    unknown = frozenset() if request.secrets else hidden
    shown = ShipDisplay(aboard, unknown) if aboard else None
    crew = {place.key: place.seat for place in aboard.places if place.hero} if aboard else {}
    panels = [
        StationPage(
            station,
            listed([skills[key].label for key in station.skills], "or"),
            crew.get(station.id),
            replace(panel, hidden=unknown),
        )
        for panel in model.panels
        for station in [panel.post.seat.station]
    ]
    context = {
        "packet": design,
        "name": aboard.name if aboard else "",
        "art": model.art,
        "lang": language_tag(design),
        "panels": panels,
        "hull": hull,
        "shown": shown,
        "where": aboard.where if aboard else None,
        "clock": clock_of(campaign) if aboard else "",
        "hold": padded(shown.hold if shown else [], least=24, spare=6),
        "parts": [(p, hull.condition(p), CONDITIONS[hull.condition(p)]) for p in design.parts],
        "velocities": range(design.top_velocity + 1),
        "fifths": in_groups(design.structure, -(-design.structure // 5)),
        "small_paper": request.paper == SMALL_PAPER,
    }
    title = aboard.name if aboard else design.name
    return Printout(title, "rocketship/printing/packet.html", context, bool(hidden))


def deck(request: PrintRequest) -> Printout:
    book, key = rulebook_of(request.member.campaign), request.key
    titles = {WHOLE_DECK: "Maneuver cards", COMMON: "Common cards"}
    titles |= {school.id: school.name for school in book.schools.values()}
    if key not in titles:
        raise NotFound("There is no such school of maneuvers.")
    cards = [one for one in book.maneuvers.offered if key in (WHOLE_DECK, one.school or COMMON)]
    return _cards(request, titles[key], cards)


def hand(request: PrintRequest) -> Printout:
    hero = find_hero(request.member.campaign, request.id)
    return _cards(request, f"The hand of {hero.name}", hero.sheet.studies.hand)


def _cards(request: PrintRequest, title: str, cards: Sequence[Maneuver]) -> Printout:
    schools = rulebook_of(request.member.campaign).schools
    faces = [(card, schools.get(card.school or "")) for card in cards]
    pages = [faces[first : first + CARDS_A_PAGE] for first in range(0, len(faces), CARDS_A_PAGE)]
    return Printout(title, "rocketship/printing/cards.html", {"pages": pages})
