"""Making a character in four steps that share one form, and changing those choices later."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.taps import Tap
from rsecampaign.portraits.editor import PartsField, PortraitEditor
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.games import RULES
from rsecampaign.rules.lead_or_gold import GAME
from rsecampaign.rules.lead_or_gold.creation_odds import CreationOdds
from rsecampaign.rules.lead_or_gold.pack import (
    CULTURAL,
    PERSONAL,
    STARTING_FLAWS,
    UNARMED,
    Choices,
)
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.values import among
from rsecampaign.rules.portraits import INK
from rsecampaign.rules.random_tables import roll_for_hero
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import LineField, ProseField, read

from ..actions import values
from ..forms import choices_of
from ..packs import rulebook_of
from ..roster import Roster

PAGE = "lead_or_gold/builder.html"
WEAPON_BOXES = 3
USUAL_WEAPONS = ("large-blade", "small-pistol")


def _boxes(words: tuple[str, ...], least: int) -> list[str]:
    return [*words, *[""] * (least - len(words))]


def _summary(book: Rulebook, choices: Choices) -> dict[str, Any]:
    culture = book.culture(choices.culture)
    return {
        "creation_odds": CreationOdds(book, choices),
        "culture_name": culture.name if culture else choices.culture,
        "faults": [cause for _, cause in book.choice_faults(choices)],
    }


def _usual(book: Rulebook) -> Choices:
    """A legal start at full Rank. Its personal virtues are no culture's, so they suit any."""
    cultural = [virtue for one in book.cultures.values() for virtue in one.virtues]
    personal = [one.name for one in book.virtues.offered if not among(one.name, cultural)]
    first = next(iter(book.cultures.offered), None)
    return Choices(
        culture=first.id if first else "",
        cultural_virtues=first.virtues[:CULTURAL] if first else (),
        personal_virtues=tuple(personal[:PERSONAL]),
        weapons=tuple(one.id for one in book.weapons.offered if one.id in USUAL_WEAPONS),
    )


def _context(book: Rulebook, choices: Choices) -> dict[str, Any]:
    chosen = book.culture(choices.culture)
    cultures = [
        (one, choices.cultural_virtues if one == chosen else one.virtues[:CULTURAL])
        for one in book.cultures.values()
        if one == chosen or not one.retired
    ]
    return {
        **_summary(book, choices),
        "tab": "sheet",
        "book": book,
        "choices": choices,
        "chosen": chosen,
        "cultures": cultures,
        "own_virtues": _boxes(() if chosen else choices.cultural_virtues, CULTURAL),
        "personal_virtues": _boxes(choices.personal_virtues, PERSONAL),
        "flaws": _boxes(choices.flaws, STARTING_FLAWS),
        "carried": _boxes(choices.weapons, WEAPON_BOXES),
        "weapons": [one for one in book.weapons.offered if one.id != UNARMED],
    }


@require_safe
def builder(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    book = rulebook_of(member.campaign)
    ready = book.characters.get(request.GET.get("ready", ""))
    choices = book.tidied(ready or _usual(book))
    name = (
        ready.name
        if ready
        else roll_for_hero(RULES[GAME].tables(), "name", system_dice, choices.culture)
    )
    context = _context(book, choices) | {
        "ready": ready,
        "ready_made": [(one, INK.for_name(one.name)) for one in book.characters.offered],
        "name": name,
        "editor": PortraitEditor(INK.for_name(name), INK),
        # The browser's draft is kept under this, so that it ends when a character is made.
        "draft": f"renegade-{member.pk}-{member.characters.count()}-{ready.id if ready else ''}",
    }
    return render_static(request, member, PAGE, context)


@require_safe
def standing(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """The Rank or the first fault and, for a form that has a portrait, the sheet so far."""
    book = rulebook_of(member_of(request, campaign_id).campaign)
    try:
        context = _summary(book, choices_of(book, request.GET))
        who = read(request.GET, name=LineField(required=False), portrait=PartsField(required=False))
    except Refusal as refusal:
        return render(request, f"{PAGE}#standing", {"faults": refusal.reasons})
    context |= {
        "name": who["name"],
        "editor": who["portrait"] and PortraitEditor(who["portrait"], INK),
    }
    return render(request, f"{PAGE}#so_far", context)


@tap_view
def create(request: HttpRequest, tap: Tap) -> None:
    choices = choices_of(rulebook_of(tap.campaign), request.POST)
    who = {"name": LineField(), "background": ProseField(), "portrait": PartsField(required=False)}
    values.create(tap, choices=choices, **read(request.POST, **who))


@require_safe
def newest(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Redirects to the member's newest character, whose URL the builder's form cannot know."""
    member = member_of(request, campaign_id)
    rulebook_of(member.campaign)
    made = member.characters.in_play().last()
    return redirect(made) if made else redirect("gold:builder", campaign_id)


@require_safe
def revision(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    fighter = Roster(member.campaign).played(member, fighter_id)
    _check_is_character(fighter.character_id)
    keys = ("culture", "cultural_virtues", "personal_virtues", "flaws")
    choices = Choices(**{key: getattr(fighter, key) for key in keys})
    return render_static(
        request, member, PAGE, _context(fighter.book, choices) | {"fighter": fighter}
    )


@tap_view
def revise(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    fighter = Roster(tap.campaign).played(tap.member, fighter_id)
    _check_is_character(fighter.character_id)
    values.revise(tap, fighter=fighter, choices=choices_of(fighter.book, request.POST))


def _check_is_character(character_id: int | None) -> None:
    if not character_id:
        raise Refusal("A foe's virtues are set when they are brought on.")
