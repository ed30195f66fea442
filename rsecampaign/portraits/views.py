from random import SystemRandom

from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rsecampaign.rules.portraits import CHOICES, SPECIES, STYLES, Parts, Style
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import choices, read

from .drawing import portrait_svg
from .editor import PartsField, PortraitEditor
from .models import Portrayed, style_of

YEAR = 365 * 24 * 60 * 60


@login_not_required
@require_safe
@cache_control(private=True, max_age=YEAR, immutable=True)
def drawn_portrait(request: HttpRequest, medium: str, code: str) -> HttpResponse:
    """Open to anyone, like a static file: the address holds all that the drawing shows."""
    try:
        parts = Parts.from_code(code)
    except ValueError as error:
        raise NotFound("There is no such portrait.") from error
    return HttpResponse(portrait_svg(parts, _style(medium)), content_type="image/svg+xml")


@require_safe
def shuffle(request: HttpRequest, medium: str) -> HttpResponse:
    """The editor again, with one part changed or with a new face of some species. Saves nothing."""
    asked = read(
        request.GET,
        portrait=PartsField(),
        shuffle=forms.ChoiceField(choices=choices(*CHOICES, *SPECIES), required=False),
        any_species=forms.BooleanField(required=False),
    )
    style, what = _style(medium), asked["shuffle"]
    parts = asked["portrait"]
    if what in SPECIES:
        parts = style.shuffled(SystemRandom(), what)
    elif what:
        parts = style.changed(parts, what)
    editor = PortraitEditor(parts, style, asked["any_species"])
    return render(request, "portraits/editor.html", {"editor": editor})


def editor_tray(
    request: HttpRequest, who: Portrayed, game: str, *, action: str, any_species: bool = False
) -> HttpResponse:
    """A drawn portrait, large. With an `action` to post it to, the viewer may shuffle it."""
    editor = PortraitEditor(who.drawn_parts(game), style_of(game), any_species)
    context = {"editor": editor, "name": str(who), "action": action}
    return render(request, "portraits/tray.html", context)


def _style(medium: str) -> Style:
    if medium not in STYLES:
        raise NotFound("There is no such style of portrait.")
    return STYLES[medium]
