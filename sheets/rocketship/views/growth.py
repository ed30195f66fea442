"""Taking a level, and correcting earlier choices."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.choices import (
    Choices,
    LevelChoice,
    balance_fault,
    creation_faults,
    level_faults,
)
from rsecampaign.rules.rocketship.levels import (
    OTHER_STAT_LEVEL,
    PRIMARY_STAT_LEVEL,
    sessions_needed,
)
from rsecampaign.rules.rocketship.quick_build import suggest_level
from rsecampaign.rules.rocketship.sheet import fold
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS
from rsecampaign.web.forms import LineField, read

from .. import picks
from ..actions import growth, studies
from ..display import links_of, stat_families
from ..heroes import editable_hero
from ..models import Hero


@require_safe
def level_page(request: HttpRequest, campaign_id: int, hero_id: int, level: int) -> HttpResponse:
    """The page for choosing a level. The picks are in the query string, to survive a reload."""
    member = member_of(request, campaign_id)
    hero = editable_hero(member, hero_id)
    book, sheet = hero.book, hero.sheet
    growth.check_level_open(hero.name, sheet, level)
    character_class = book.classes.find(sheet.choices.class_id)
    if "suggest" in request.GET:
        choice = suggest_level(book, sheet.choices, level)
    elif request.GET:
        choice = picks.read_level(book, request.GET)
    else:
        choice = sheet.choices.levels.get(level, LevelChoice())
    before = fold(book, sheet.choices, sessions_survived=sessions_needed(level - 1))
    context = {
        "tab": "sheet",
        "hero": hero,
        "links": links_of(hero),
        "level": level,
        "correcting": level <= sheet.level,
        "choice": choice,
        "picked": [book.skills[skill].label for skill in choice.skills if skill in book.skills],
        "faults": level_faults(book, sheet.choices.with_level(level, choice), level),
        "character_class": character_class,
        "shticks": [shtick for shtick in character_class.shticks if shtick.level == level],
        "raises_primary": level == PRIMARY_STAT_LEVEL and character_class.primary,
        "stats": before.stats if level == OTHER_STAT_LEVEL else None,
        "families": stat_families(before),
        "kinds": [
            (kind, before.pool[kind], balance_fault(character_class, sheet.choices, level, kind))
            for kind in PSYCHE_KINDS
        ],
    }
    return render_static(request, member, "rocketship/level.html", context)


@tap_view
def choose_level(request: HttpRequest, tap: Tap, hero_id: int, level: int) -> None:
    hero = editable_hero(tap.member, hero_id)
    growth.choose_level(
        tap, hero=hero, level=level, choice=picks.read_level(hero.book, request.POST)
    )


@require_safe
def creation_page(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = editable_hero(member, hero_id)
    choices = _corrected(hero, request.GET) if request.GET else hero.sheet.choices
    context = {
        **picks.creation_options(hero.book, choices),
        "tab": "sheet",
        "hero": hero,
        "links": links_of(hero),
        "faults": creation_faults(hero.book, choices),
    }
    return render_static(request, member, "rocketship/creation.html", context)


@tap_view
def correct_creation(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero = editable_hero(tap.member, hero_id)
    growth.correct_creation(tap, hero=hero, choices=_corrected(hero, request.POST))


@tap_view
def languages(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero = editable_hero(tap.member, hero_id)
    growth.set_languages(tap, hero=hero, languages=picks.read_languages(request.POST))


@require_safe
def studies_tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    hero = editable_hero(member_of(request, campaign_id), hero_id)
    context = {"hero": hero, "links": links_of(hero), "studies": hero.sheet.studies}
    return render(request, "rocketship/trays/studies.html", context)


@tap_view
def study(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero = editable_hero(tap.member, hero_id)
    kind = forms.ChoiceField(choices=[(key, key) for key in ("school", "maneuvers", "talents")])
    form = read(
        request.POST, kind=kind, learn=LineField(required=False), unlearn=LineField(required=False)
    )
    change = studies.unlearn if form["unlearn"] else studies.learn
    change(tap, hero=hero, kind=form["kind"], key=form["unlearn"] or form["learn"])


def _corrected(hero: Hero, data: QueryDict) -> Choices:
    choices = hero.sheet.choices
    for reader in picks.CREATION_READERS.values():
        choices = choices.but(**reader(hero.book, data))
    return choices
