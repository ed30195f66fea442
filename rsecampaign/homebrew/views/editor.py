"""The form for one entry. Every request carries the whole of it, so the server keeps nothing."""

import hashlib
from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from rsecampaign.campaigns.access import as_referee, member_of
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.packs import any_book_of, with_trial_book
from rsecampaign.campaigns.pictures import picture_from
from rsecampaign.campaigns.taps import AlreadyDone, new_key, tapping
from rsecampaign.rules.packs import Entry, Pack
from rsecampaign.web.errors import NotFound
from rsecampaign.web.limits import UPLOAD_LIMIT_MB

from .. import drafts
from ..articles import article
from ..drafts import DraftPacks, entry_in
from ..entry_form import EntryForm, Fault, Subject, as_a_copy, rearranged
from ..inputs import ROOT
from ..names import shelf
from .reference import NOT_IN_THE_RULES, illustration

TEMPLATE = "homebrew/editor.html"
CHANGED_MEANWHILE = "Someone has saved this since you opened it. Save again to replace their edit."


@require_http_methods(["GET", "HEAD", "POST"])
def editor(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    if request.method != "POST":
        return _open(request, referee, kind)
    if "save" in request.POST:
        return _save(request, referee, kind)
    subject = _subject(referee.campaign, kind, request.POST)
    sent: dict[str, Any] = dict(request.POST.lists())
    for name, upload in request.FILES.items():
        assert isinstance(upload, UploadedFile)
        picture = picture_from(upload)
        sent[name.removesuffix(".file")] = [drafts.keep_picture(subject.store, picture)]
    verb, _, name = request.POST.get("do", "").partition(" ")
    edited, starts, focus = rearranged(subject, sent, verb, name) if verb else (sent, {}, "")
    return _rerender(request, EntryForm(subject, edited, starts), focus=focus)


@require_POST
def preview(request: HttpRequest, campaign_id: int, kind: str) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    form = EntryForm(_subject(campaign, kind, request.POST), dict(request.POST.lists()), {})
    return render(request, f"{TEMPLATE}#preview", _context(form))


def _open(request: HttpRequest, referee: Member, kind: str) -> HttpResponse:
    campaign, key, copying = referee.campaign, request.GET.get("entry", ""), "copy" in request.GET
    subject = _subject(campaign, kind, request.GET, copying=copying)
    start = None
    if key:
        drafted = shelf(subject.store.book(subject.pack), kind)
        entry = entry_in(subject.pack, kind, key) or drafted.get(key)
        if not (entry := entry or shelf(any_book_of(campaign), kind).get(key)):
            raise NotFound(NOT_IN_THE_RULES)
        start = as_a_copy(campaign.game, kind, entry) if copying else entry.model_dump(mode="json")
    context = _context(EntryForm(subject, {}, {ROOT: start})) | {
        "tab": "homebrew",
        "opened": new_key(),
        "version": _version(_saved(subject)),
    }
    return render_static(request, referee, TEMPLATE, context)


def _save(request: HttpRequest, referee: Member, kind: str) -> HttpResponse:
    # The same form sent twice is a retry. Sent again after a change, it is another save.
    sent = dict(request.POST.lists())
    key = hashlib.sha256(repr(sorted(sent.items())).encode()).hexdigest()
    with suppress(AlreadyDone), tapping(referee, key) as tap:
        subject = _subject(tap.campaign, kind, request.POST)
        form, version = EntryForm(subject, sent, {}), _version(_saved(subject))
        if not (form.entry and form.pack):
            return _rerender(request, form, checked=True, focus=form.faults[0].name)
        if version not in (request.POST.get("version", ""), _version(form.entry), ""):
            form.faults.append(Fault(CHANGED_MEANWHILE))
            return _rerender(request, form, checked=True, focus=ROOT, version=version)
        drafts.save(tap, subject.store, form.pack)
        messages.success(request, f"{form.entry.name} is saved.")
        return redirect("pack", referee.campaign_id, form.pack.id)
    return redirect("homebrew", referee.campaign_id)


def _subject(campaign: Campaign, kind: str, data: QueryDict, *, copying: bool = False) -> Subject:
    store, key = DraftPacks(campaign), "" if copying else data.get("entry", "")
    if kind not in store.rules.pack.lists():
        raise NotFound("This game's packs have no such list.")
    pack = store.pack(data.get("pack", "")) if data.get("pack") else _default_pack(store, kind, key)
    return Subject(store, pack, kind, key)


def _default_pack(store: DraftPacks, kind: str, key: str) -> Pack:
    """The pack to edit in: the one with the entry, else the newest, else a new unsaved one."""
    newest_first = store.stack()[:0:-1]
    holders = [pack for pack in newest_first if entry_in(pack, kind, key)]
    return next(iter(holders + newest_first), None) or store.blank_pack(store.campaign.name)


def _saved(subject: Subject) -> Entry | None:
    return entry_in(subject.pack, subject.kind, subject.key)


def _version(entry: Entry | None) -> str:
    return hashlib.sha256(entry.model_dump_json().encode()).hexdigest() if entry else ""


def _rerender(request: HttpRequest, form: EntryForm, **changes: object) -> HttpResponse:
    kept = {key: request.POST.get(key, "") for key in ("opened", "version", "checked")}
    return render(request, f"{TEMPLATE}#editor", _context(form) | kept | changes)


def _context(form: EntryForm) -> dict[str, Any]:
    subject, store = form.subject, form.subject.store
    context = {
        "campaign": store.campaign,
        "form": form,
        "subject": subject,
        "pack_exists": subject.pack.id in store.packs,
        "replaces": subject.key and not _saved(subject),
        "limit_mb": UPLOAD_LIMIT_MB,
    }
    if form.entry:
        book = store.book(form.pack)
        context["article"] = article(form.shape, form.entry, book)
        context["illustration"] = illustration(
            with_trial_book(store.campaign, book), form.kind, form.entry
        )
    return context
