"""A ship's sheet, with today's damage marked."""

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.lead_or_gold.ships import MOST_GUNS
from sheets.lead_or_gold.packs import rulebook_of
from sheets.printouts import Printout, PrintRequest, PrintSection, in_groups, padded

from .fleet import fleet_of

BLANK = "blank"
BLANK_STRUCTURE, BLANK_POINTS = 30, 15
RULES = ("ship-combat", "more-on-ships", "capital-ships")


def sections(campaign: Campaign) -> list[PrintSection]:
    ships = campaign.ships.filter(deleted_at=None).order_by("pk").values_list("name", "pk")
    links = [
        (label, reverse("print-other", args=[campaign.pk, "ship", key]))
        for label, key in [*ships, ("A blank ship", BLANK)]
    ]
    return [PrintSection("Ships", "On A4 or Letter, with today's damage crossed off.", links)]


def ship(request: PrintRequest) -> Printout:
    campaign = request.member.campaign
    deck = None if request.key == BLANK else fleet_of(campaign).find(request.id)
    if deck:
        structure = deck.hull.full_structure
        areas = [(one.name, one.full, one.full - one.left) for one in deck.hull.areas]
    else:
        structure = BLANK_STRUCTURE
        areas = [(name, BLANK_POINTS, 0) for name in ("Armor", "Speed", *[""] * MOST_GUNS)]
    context = {
        "shown": deck,
        "structure": in_groups(structure),
        "damage": structure - deck.hull.structure if deck else 0,
        "areas": [(name, full, full - lost, lost, in_groups(full)) for name, full, lost in areas],
        "berths": padded(deck.berths if deck else [], least=4, spare=1),
        "rules": filter(None, map(rulebook_of(campaign).rules.get, RULES)),
    }
    return Printout(deck.name if deck else "Blank ship", "lead_or_gold/printing/ship.html", context)
