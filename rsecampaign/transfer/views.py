"""Import views. A form posts its file twice, to preview and to confirm, so nothing is stored."""

import hashlib
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import IO, Any, cast

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import end_other_sign_ins, user_of
from rsecampaign.campaigns.access import key_of, member_of, tap_view
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Campaign, Entry, GameSession, Member, Picture
from rsecampaign.campaigns.pictures import portrait_of
from rsecampaign.campaigns.taps import AlreadyDone, Tap, new_key, tapping
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.rules.files import ILLUSTRATED_LIMIT, heading, parse_document
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import count, listed
from rsecampaign.story.models import Page
from rsecampaign.web.forms import IdField, read
from rsecampaign.web.limits import CAMPAIGN_LIMIT_MB
from sheets.access import editable_character
from sheets.models import Character
from ships.models import Ship

from . import importing
from .campaign_files import CAMPAIGN, CampaignFile
from .campaign_import import check_campaign, import_campaign

PREVIEW = "transfer/preview.html"
MOST_FAULTS_SHOWN = 30
_COUNTED: dict[type[Model], tuple[str, ...]] = {
    GameSession: ("session",),
    Entry: ("line of the log", "lines of the log"),
    Page: ("story page",),
    Picture: ("picture",),
}


@require_safe
def files(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign = member.campaign
    context = {
        "tab": "files",
        "characters": (
            campaign.characters if member.is_referee else member.characters
        ).not_deleted(),
        "ships": campaign.ships.filter(deleted_at=None).order_by("pk"),
        "limit_mb": ILLUSTRATED_LIMIT // 10**6,
    }
    return render_static(request, member, "transfer/files.html", context)


def previewing(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Decorate an import view so that a refusal's reasons are listed in place of the preview."""

    @require_POST
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Refusal as refusal:
            return render(request, PREVIEW, {"faults": refusal.reasons[:MOST_FAULTS_SHOWN]})

    return answer


def upload_in(request: HttpRequest) -> tuple[IO[bytes], str, str]:
    """The uploaded file, its name, and a hash to show that it is the one that was previewed."""
    if not (upload := request.FILES.get("file")):
        raise Refusal("Choose a file.")
    seal = hashlib.sha256()
    for chunk in upload.chunks():
        seal.update(chunk)
    upload.seek(0)
    return cast(IO[bytes], upload), upload.name or "", seal.hexdigest()


@previewing
def import_one(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    file, name, seal = upload_in(request)
    if CAMPAIGN.fits(file):
        raise Refusal("That is a whole campaign. Import it from the list of your campaigns.")
    file.seek(0)
    document = parse_document(file, name)
    if heading(document, "format").startswith("rsecampaign-pack/"):
        raise Refusal("That is a pack. A referee uploads those on the Homebrew page.")
    if heading(document, "format").startswith("rsecampaign-adventure/"):
        raise Refusal("That is an adventure. A referee adds those on the Adventures page.")
    envelope = Envelope(document)
    pictures = importing.pictures_in(envelope)
    if request.POST.get("seal") != seal:
        file_import = importing.FileImport(member.campaign, envelope)
        wrapping = envelope.wrapping
        face = pictures.get(wrapping.portrait or "")
        context = {
            "name": file_import.parsed.name,
            "facts": [*file_import.parsed.facts, *{wrapping.status.title()} - {"Active"}],
            "portrait": face and b64encode(portrait_of(face, wrapping.portrait_crop).data).decode(),
            "parts": wrapping.portrait_parts,
            "game": envelope.game,
            "cautions": list(file_import.cautions),
            "objections": file_import.objections,
            "blocked": file_import.objections and not member.is_referee,
        }
        return render(request, PREVIEW, context | {"seal": seal, "key": new_key()})
    with suppress(AlreadyDone), tapping(member, key_of(request)) as tap:
        thing = importing.import_file(tap, envelope=envelope, pictures=pictures)
        if isinstance(thing, Character):
            return redirect(thing)
    return redirect("ships" if envelope.kind == "ship" else "party", campaign_id)


@tap_view
def duplicate(request: HttpRequest, tap: Tap, character_id: int) -> None:
    importing.duplicate(tap, character=editable_character(tap.member, character_id))


@require_POST
def send(request: HttpRequest, campaign_id: int, character_id: int, keep: bool) -> HttpResponse:
    editable_character(member_of(request, campaign_id), character_id, even_if_deleted=True)
    there = member_of(request, read(request.POST, to=IdField())["to"])
    if there.campaign_id == campaign_id:
        raise Refusal("That is this campaign. Choose another.")
    with transaction.atomic():
        # In one order, so that two characters passing each other cannot deadlock.
        both = Campaign.objects.filter(pk__in=[campaign_id, there.campaign_id]).order_by("pk")
        list(both.select_for_update(no_key=True))
        return _send(request, campaign_id, character_id=character_id, there=there, keep=keep)


@tap_view
def _send(request: HttpRequest, tap: Tap, character_id: int, there: Member, keep: bool) -> None:
    importing.send(
        tap, character=editable_character(tap.member, character_id), there=there, keep=keep
    )


def _creator(request: HttpRequest) -> User:
    if not (user := user_of(request)).may_make_campaigns:
        raise PermissionDenied("The server's owner says who may make campaigns. Ask them.")
    return user


@require_safe
def choose_campaign(request: HttpRequest) -> HttpResponse:
    _creator(request)
    return render(request, "transfer/campaign.html", {"limit_mb": CAMPAIGN_LIMIT_MB})


@previewing
def import_whole(request: HttpRequest) -> HttpResponse:
    user = _creator(request)
    upload, _, seal = upload_in(request)
    file = CampaignFile(upload)
    if request.POST.get("seal") != seal:
        check_campaign(file)
        context = {"name": file.manifest.name, "facts": _facts(file)}
        return render(request, PREVIEW, context | {"seal": seal, "key": new_key()})
    try:
        referee = import_campaign(file, user=user, key=key_of(request))
    except AlreadyDone as done:
        return redirect("people", done.entry.campaign_id)
    if user.is_guest:
        end_other_sign_ins(request)
    messages.success(request, "Imported. Now invite each player back to their own place.")
    return redirect("people", referee.campaign_id)


def _facts(file: CampaignFile) -> list[str]:
    def names(model: type[Character | Ship]) -> str:
        return listed(
            [row["name"] for row in file.rows(model) if not row["deleted_at"]] or ["none"]
        )

    people = [row["former_name"] for row in file.rows(Member) if not row["left_at"]]
    homebrew = [pack.name for pack in file.packs[1:]]
    counts = [
        count(file.count(model), *nouns) for model, nouns in _COUNTED.items() if file.count(model)
    ]
    return [
        f"{file.rules.title}, as it stood on {file.manifest.exported_at:%Y-%m-%d}",
        f"People: {listed(people or ['none'])}",
        f"Characters: {names(Character)}",
        f"Ships: {names(Ship)}",
        f"Homebrew: {listed(homebrew or ['none'])}",
        listed(counts or ["No history"]),
    ]
