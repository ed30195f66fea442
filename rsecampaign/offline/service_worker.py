"""The server's side of `static/js/service-worker.js`, which keeps sheets on a phone.

Each copy has a stamp: the release, the user, the character, and the role in which they saw it.
A phone drops every copy whose stamp is not listed here, which is the only way that any is cleared.
"""

import json
import re

from csp.utils import build_policy
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from rsecampaign.accounts.sign_ins import user_of
from rsecampaign.web.storage import static_version
from sheets.games import GAMES
from sheets.models import Character


@login_not_required
@require_safe
def script(request: HttpRequest) -> HttpResponse:
    settings = {
        "allowed": reverse("offline-copies"),
        "policy": build_policy(),
        "sheets": _pattern(*(reverse(game.sheet_route, args=[1, 1]) for game in GAMES.values())),
        # The ways to a sheet, among them the page that an installed app opens with.
        "entrances": _pattern(
            reverse("home"),
            reverse("party", args=[1]),
            reverse("my-character", args=[1]),
            reverse("character", args=[1, 1]),
        ),
    }
    code = static("js/service-worker.js")
    text = f"const SETTINGS = {json.dumps(settings)};\nimportScripts({json.dumps(code)});\n"
    return HttpResponse(text, "text/javascript")


def _pattern(*paths: str) -> str:
    """A regular expression for these paths, with any ids in place of theirs."""
    return re.sub(r"\d+", r"\\d+", f"^({'|'.join(paths)})$")


@login_not_required
@require_safe
def allowed_copies(request: HttpRequest) -> JsonResponse:
    """The stamps of the copies that this browser may keep. Signed out, there are none."""
    if not request.user.is_authenticated:
        return JsonResponse({"stamps": []})
    user = user_of(request)
    memberships = user.memberships.with_access()
    members = {member.campaign_id: member for member in memberships}
    characters = Character.objects.filter(campaign__in=members, deleted_at=None).order_by("pk")
    stamps = []
    for key, campaign_id, player_id in characters.values_list("pk", "campaign", "player"):
        member = members[campaign_id]
        role = "referee" if member.is_referee else "player" if member.pk == player_id else "other"
        stamps.append(f"{static_version()}:{user.pk}:{key}:{role}")
    return JsonResponse({"stamps": stamps})
