"""The pages around the API: making and revoking tokens, and its documentation."""

from functools import cache
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.accounts.sign_ins import user_of
from rsecampaign.campaigns.access import membership
from rsecampaign.web.forms import IdField, LineField, choices, read
from rsecampaign.web.limits import API

from . import tokens
from .access import REQUESTS
from .changes import KEYS_KEPT
from .docs import sections
from .v1 import api


@require_POST
def make_token(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = read(
        request.POST,
        name=LineField(),
        campaign=IdField(required=False),
        may=forms.ChoiceField(choices=choices("read", "play")),
    )
    member = membership(user, form["campaign"]) if form["campaign"] else None
    secret = tokens.issue(user, name=form["name"], member=member, read_only=form["may"] == "read")
    context = {"secret": secret, "name": form["name"], "root": request.build_absolute_uri(API)}
    return render(request, "api/new_token.html", context)


@require_POST
def revoke_token(request: HttpRequest) -> HttpResponse:
    user_of(request).api_tokens.filter(pk=read(request.POST, token=IdField())["token"]).delete()
    messages.success(request, "That token is revoked.")
    return redirect("account")


@cache
def _document() -> dict[str, Any]:
    return api.get_openapi_schema(path_prefix=API)


@login_not_required
@csrf_exempt
@require_safe
def openapi(request: HttpRequest) -> HttpResponse:
    return JsonResponse(_document())


@login_not_required
@csrf_exempt
@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    context = {
        "sections": sections(_document()),
        "root": request.build_absolute_uri(API),
        "most": REQUESTS.most,
        "days": KEYS_KEPT.days,
    }
    return render(request, "api/docs.html", context)
