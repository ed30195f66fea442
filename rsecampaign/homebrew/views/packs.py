"""The referee's packs: making, sharing, switching and adopting them."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.campaigns.access import acknowledge, as_referee, key_of, member_of, tap_view
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import AlreadyDone, Tap, tapping
from rsecampaign.rules.files import MOST_FAULTS, parse_document
from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import Pack
from rsecampaign.rules.refusal import Overridable, Refusal
from rsecampaign.web.errors import NotFound
from rsecampaign.web.files import attachment
from rsecampaign.web.forms import LineField, NumberField, choices, read, switched_on
from rsecampaign.web.limits import UPLOAD_LIMIT_MB
from rsecampaign.web.templatetags.components import by_name

from .. import adoption, differences, drafts, pack_files, reference
from ..adoption import Proposal
from ..drafts import DraftPacks
from ..models import PackPicture
from ..names import shelf
from ..shapes import humanize


def _load(request: HttpRequest, campaign_id: int) -> tuple[Member, DraftPacks]:
    referee = as_referee(member_of(request, campaign_id))
    return referee, DraftPacks(referee.campaign)


def _show(request: HttpRequest, referee: Member, page: str, **context: Any) -> HttpResponse:
    return render_static(request, referee, f"homebrew/{page}.html", {"tab": "homebrew", **context})


@require_safe
def homebrew(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee, store = _load(request, campaign_id)
    campaign, now = store.campaign, differences.readings(store.campaign)

    def option(key: str, words: str) -> dict[str, Any]:
        on = key in campaign.options
        book = adoption.book_with(campaign, adoption.with_option(campaign, key, on=not on))
        touched = differences.consequences(campaign, now, book)
        return {"key": key, "words": words, "on": on, "touched": touched}

    return _show(
        request,
        referee,
        "homebrew",
        proposal=Proposal(store),
        packs=[
            (pack, store.drafts[pack.id], _size(pack)) for pack in by_name(store.packs.values())
        ],
        layers=store.packs.values(),
        deleted=by_name(pack for key, pack in store.adopted.items() if key not in store.packs),
        examples=[
            (number, humanize(path.stem).title())
            for number, path in enumerate(store.rules.examples)
            if path.stem not in store.packs
        ],
        options=[option(key, words) for key, words in store.rules.options.items()],
        limit_mb=UPLOAD_LIMIT_MB,
    )


def _size(pack: Pack) -> int:
    return sum(len(getattr(pack, kind)) for kind in pack.lists())


@require_safe
def pack_page(request: HttpRequest, campaign_id: int, pack_id: str) -> HttpResponse:
    referee, store = _load(request, campaign_id)
    pack, adopted = store.pack(pack_id), store.adopted.get(pack_id)
    lists = [
        {
            "kind": kind,
            "title": humanize(kind),
            "noun": built_in.noun,
            "entries": [(entry, entry.id in built_in) for entry in by_name(getattr(pack, kind))],
        }
        for kind in pack.lists()
        for built_in in [shelf(store.built_in, kind)]
    ]
    return _show(
        request,
        referee,
        "pack",
        pack=pack,
        draft=store.drafts[pack_id],
        lists=lists,
        empty=not _size(pack),
        proposal=Proposal(store),
        may_revert=adopted and pack_files.document_of(adopted) != pack_files.document_of(pack),
    )


def _chapter(store: DraftPacks, pack: Pack, kind: str) -> reference.Chapter:
    if kind not in pack.lists():
        raise NotFound("This game's packs have no such list.")
    chapters = reference.chapters_in(pack.game, store.book(pack), referee=True)
    return chapters.get(kind) or reference.Chapter(kind, {})


@require_safe
def add_tray(request: HttpRequest, campaign_id: int, pack_id: str, kind: str) -> HttpResponse:
    _, store = _load(request, campaign_id)
    pack = store.pack(pack_id)
    groups = _chapter(store, pack, kind).groups
    context = {
        "campaign": store.campaign,
        "pack": pack,
        "kind": kind,
        "noun": shelf(store.built_in, kind).noun,
        "groups": groups,
        "sets": [name for name, _ in groups if name],
    }
    return render(request, "homebrew/add.html", context)


@tap_view
def take_group(request: HttpRequest, tap: Tap, pack_id: str, kind: str) -> None:
    """Copy a group of entries, such as a table of complications, into a pack for editing."""
    store = DraftPacks(as_referee(tap.member).campaign)
    pack = store.pack(pack_id)
    groups = dict(_chapter(store, pack, kind).groups)
    group = read(request.POST, group=forms.ChoiceField(choices=choices(*groups)))["group"]
    entries = [listing.entry for listing in groups[group]]
    drafts.save(tap, store, drafts.with_entries(pack, kind, entries))


@tap_view
def new_pack(request: HttpRequest, tap: Tap) -> None:
    store = DraftPacks(as_referee(tap.member).campaign)
    drafts.save(tap, store, store.blank_pack(read(request.POST, name=LineField())["name"]))


@tap_view
def add_example(request: HttpRequest, tap: Tap) -> None:
    rules = RULES[as_referee(tap.member).campaign.game]
    number = read(request.POST, example=NumberField(0, len(rules.examples) - 1))["example"]
    drafts.add_example(tap, number=number)


@require_POST
def upload(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Upload a pack. Not a `tap_view`, which would hold the lock while a large file is read."""
    referee, key = as_referee(member_of(request, campaign_id)), key_of(request)
    if not isinstance(file := request.FILES.get("pack"), UploadedFile):
        raise Refusal("Choose a pack file.")
    try:
        document = parse_document(file, file.name or "")
        pack = pack_files.pack_for(referee.campaign.game, document)
        pictures = pack_files.pictures_in(pack)
        with tapping(referee, key) as tap:
            answer = request.POST.get("override")
            tap.overriding = answer == "yes"
            drafts.upload(tap, pack=pack, pictures=pictures, keep_both=answer == drafts.KEEP_BOTH)
    except AlreadyDone as done:
        return acknowledge(referee, done.entry)
    except Overridable:
        raise
    except Refusal as refusal:
        context = {"name": file.name, "faults": refusal.reasons, "most": MOST_FAULTS}
        return render(request, "homebrew/refused.html", context, status=409)
    return acknowledge(referee, tap.entry)


@require_safe
def download(request: HttpRequest, campaign_id: int, pack_id: str) -> HttpResponse:
    _, store = _load(request, campaign_id)
    pack = store.pack(pack_id)
    named = pack_files.pictures_named(pack)
    rows = PackPicture.objects.filter(campaign=campaign_id, digest__in=named).order_by("digest")
    name, content = pack_files.as_file(pack, {row.digest: bytes(row.data) for row in rows})
    kind = f"application/{name.rpartition('.')[2]}"
    return HttpResponse(content, content_type=kind, headers=attachment(name))


@require_safe
def schema(request: HttpRequest, campaign_id: int) -> HttpResponse:
    game = as_referee(member_of(request, campaign_id)).campaign.game
    schema, headers = RULES[game].pack.json_schema(), attachment(f"{game}-pack.schema.json")
    return JsonResponse(schema, json_dumps_params={"indent": 2}, headers=headers)


@require_safe
def picture(request: HttpRequest, campaign_id: int, digest: str) -> HttpResponse:
    campaign = member_of(request, campaign_id).campaign
    found = get_object_or_404(PackPicture, campaign=campaign, digest=digest)
    return HttpResponse(found.data, content_type="image/webp")


@tap_view
def rename(request: HttpRequest, tap: Tap, pack_id: str) -> None:
    store = DraftPacks(as_referee(tap.member).campaign)
    drafts.save(tap, store, store.pack(pack_id).but(**read(request.POST, name=LineField())))


@tap_view
def switch(request: HttpRequest, tap: Tap, pack_id: str) -> None:
    as_referee(tap.member)
    drafts.switch(tap, pack_id=pack_id, on=switched_on(request.POST))


@tap_view
def delete(request: HttpRequest, tap: Tap, pack_id: str) -> None:
    as_referee(tap.member)
    drafts.delete(tap, pack_id=pack_id)


@tap_view
def revert(request: HttpRequest, tap: Tap, pack_id: str) -> None:
    as_referee(tap.member)
    drafts.revert(tap, pack_id=pack_id)


@tap_view
def remove_entry(request: HttpRequest, tap: Tap, pack_id: str) -> None:
    kinds = RULES[as_referee(tap.member).campaign.game].pack.lists()
    form = read(request.POST, kind=forms.ChoiceField(choices=choices(*kinds)), entry=LineField())
    drafts.remove_entry(tap, pack_id=pack_id, kind=form["kind"], key=form["entry"])


@require_safe
def review(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee, store = _load(request, campaign_id)
    proposal = Proposal(store)
    touched = proposal.rehearse() if proposal.changes and not proposal.faults else []
    return _show(request, referee, "review", proposal=proposal, touched=touched)


@tap_view
def adopt(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    adoption.adopt(tap, seal=request.POST.get("seal", ""))


@tap_view
def set_option(request: HttpRequest, tap: Tap) -> None:
    options = RULES[as_referee(tap.member).campaign.game].options
    option = read(request.POST, option=forms.ChoiceField(choices=choices(*options)))["option"]
    adoption.set_option(tap, option=option, on=switched_on(request.POST))
