from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from rsecampaign.campaigns.access import key_of, member_of
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import AlreadyDone, Tap, tapping
from rsecampaign.portraits.editor import PartsField, PortraitEditor
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.games import RULES
from rsecampaign.rules.portraits import POSTER
from rsecampaign.rules.random_tables import roll_for_hero
from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.choices import Choices
from rsecampaign.rules.rocketship.creation_odds import best_skills
from rsecampaign.rules.rocketship.levels import LAST_LEVEL
from rsecampaign.rules.rocketship.pack import CharacterClass
from rsecampaign.rules.rocketship.quick_build import (
    quick_build,
    with_suggested_bonuses,
    with_suggested_points,
)
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import Sheet
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import LineField, NumberField, ProseField, accepted

from .. import drafts, picks
from ..display import stat_families
from ..models import Draft
from ..packs import rulebook_of

SUGGESTIONS = {"stat_bonuses": with_suggested_bonuses, "skill_points": with_suggested_points}


class NameForm(forms.Form):
    name = LineField(required=False)
    level = NumberField(1, LAST_LEVEL)


class KitForm(forms.Form):
    name = LineField(required=False)
    portrait = PartsField(required=False)
    background = ProseField()
    suggest_levels = forms.BooleanField(required=False)


def _builder_member(request: HttpRequest, campaign_id: int) -> Member:
    member = member_of(request, campaign_id)
    if member.campaign.game != GAME:
        raise NotFound("This campaign plays another game.")
    return member


@require_safe
def builder(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Redirects to the first step of the builder that is not done."""
    member = _builder_member(request, campaign_id)
    draft = drafts.draft_of(member)
    faults = drafts.faults_by_step(draft, drafts.sheet_of(rulebook_of(member.campaign), draft))
    step = next((step for step in drafts.STEPS if faults[step]), "kit")
    return redirect("rocketship:builder_step", campaign_id, step)


@require_http_methods(["GET", "POST"])
def builder_step(request: HttpRequest, campaign_id: int, step: str) -> HttpResponse:
    member = _builder_member(request, campaign_id)
    if step not in drafts.STEPS:
        raise NotFound("The builder has no such step.")
    if request.method == "POST":
        try:
            with tapping(member, key_of(request)) as tap:
                if onward := _save(tap, step, request.POST):
                    return onward
        except AlreadyDone:
            return redirect("my-character", campaign_id)
    context = _context(rulebook_of(member.campaign), drafts.draft_of(member), step)
    context |= {"pressed": _goes_on(request.POST), "tab": "sheet"}
    return render_static(request, member, "rocketship/builder.html", context)


def _save(tap: Tap, step: str, data: QueryDict) -> HttpResponse | None:
    """Saves a step, legal or not. Returns a redirect if it is done and they asked to go on."""
    book, draft = rulebook_of(tap.campaign), drafts.draft_of(tap.member)
    draft.key = tap.key
    _read_step(book, draft, step, data)
    if quick := data.get("quick"):
        _quick_build(book, draft, book.classes.find(quick))
    elif "suggest" in data and _may_suggest(step, sheet := drafts.sheet_of(book, draft)):
        _choose(draft, SUGGESTIONS[step](book, sheet.choices).model_dump(include={step}))
    draft.save()
    if data.get("to") in drafts.STEPS:
        return redirect("rocketship:builder_step", tap.campaign.pk, data["to"])
    if not _goes_on(data) or drafts.faults_by_step(draft, drafts.sheet_of(book, draft))[step]:
        return None
    if step == "kit":
        hero = drafts.finish(tap, book=book, draft=draft)
        return redirect("rocketship:sheet", tap.campaign.pk, hero.pk)
    steps = list(drafts.STEPS)
    onward = "kit" if quick else steps[steps.index(step) + 1]
    return redirect("rocketship:builder_step", tap.campaign.pk, onward)


def _goes_on(data: QueryDict) -> bool:
    return any(button in data for button in ("go", "quick", "suggest"))


def _may_suggest(step: str, sheet: Sheet) -> bool:
    return step in SUGGESTIONS and bool(sheet.character_class and sheet.choices.focus)


def _quick_build(book: Rulebook, draft: Draft, character_class: CharacterClass) -> None:
    """Make every choice for the class. With no name typed, it brings its ready-made hero too."""
    _choose(draft, quick_build(book, character_class).model_dump(exclude={"languages"}))
    _forget_ready_made(book, draft)
    if not draft.name and (past := character_class.ready_made):
        draft.name, draft.background = past.name, draft.background or past.background
        draft.portrait_parts = draft.portrait_parts or POSTER.for_name(past.name).model_dump()
        _choose(draft, {"languages": draft.choices["languages"] or past.languages})
    draft.name = draft.name or roll_for_hero(RULES[GAME].tables(), "name", system_dice)
    draft.suggest_levels = True


def _forget_ready_made(book: Rulebook, draft: Draft) -> None:
    """Clear what an earlier quick build filled in, and keep what the player has typed."""
    for past in filter(None, (one.ready_made for one in book.classes.values())):
        named, told = draft.name == past.name, draft.background.strip() == past.background.strip()
        if named:
            draft.name = ""
        if told:
            draft.background = ""
        if draft.portrait_parts == POSTER.for_name(past.name).model_dump():
            draft.portrait_parts = {}
        if (named or told) and tuple(draft.choices["languages"]) == tuple(past.languages):
            _choose(draft, {"languages": ()})


def _read_step(book: Rulebook, draft: Draft, step: str, data: QueryDict) -> None:
    if step == "name":
        form = accepted(NameForm(data))
        draft.name, draft.level = form["name"], form["level"]
    elif step == "kit":
        form = accepted(KitForm(data))
        draft.background, draft.suggest_levels = form["background"], form["suggest_levels"]
        if "name" in data:
            draft.name = form["name"]
        if form["portrait"] and form["portrait"] != drafts.drawn_parts(draft):
            draft.portrait_parts = form["portrait"].model_dump()
        offered = {kit["item"].id for kit in _kit(book, draft)}
        draft.left_behind = sorted(offered - set(data.getlist("kit")))
        _choose(draft, {"languages": picks.read_languages(data)})
    else:
        picked = picks.CREATION_READERS[step](book, data)
        if step == "class" and picked["class_id"] != draft.choices.get("class_id"):
            picked |= {"school": "", "maneuvers": (), "talents": ()}
        _choose(draft, picked)


def _choose(draft: Draft, changes: dict[str, Any]) -> None:
    draft.choices = Choices.model_validate(draft.choices | changes).model_dump(mode="json")


def _kit(book: Rulebook, draft: Draft) -> list[dict[str, Any]]:
    character_class = book.classes.get(draft.choices.get("class_id", ""))
    return [
        {"item": book.equipment[kit.item], "quantity": kit.quantity, "spare": kit.spare}
        for kit in (character_class.kit if character_class else ())
    ]


def _context(book: Rulebook, draft: Draft, step: str) -> dict[str, Any]:
    sheet = drafts.sheet_of(book, draft)
    faults = drafts.faults_by_step(draft, sheet)
    return {
        **picks.creation_options(book, sheet.choices),
        "draft": draft,
        "sheet": sheet,
        "families": stat_families(sheet),
        "best": best_skills(sheet, 5),
        "editor": PortraitEditor(drafts.drawn_parts(draft), POSTER),
        "may_suggest": _may_suggest(step, sheet),
        "step": step,
        "steps": [(key, title, not faults[key]) for key, title in drafts.STEPS.items()],
        "faults": faults[step],
        "levels": range(1, LAST_LEVEL + 1),
        "kit": _kit(book, draft),
    }
