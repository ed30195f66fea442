"""The owner's page. It lists accounts, and never names a campaign or shows what is in one."""

from collections import defaultdict

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.accounts.models import Server, User
from rsecampaign.accounts.sign_ins import Purpose, issue_link, user_of
from rsecampaign.campaigns.erasing import erase_campaign
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.people import delete_account
from rsecampaign.rules.games import RULES
from rsecampaign.rules.words import alphabetical
from rsecampaign.web.addresses import shared_origin
from rsecampaign.web.forms import switched_on


def _check_owner(request: HttpRequest) -> None:
    if not user_of(request).is_owner:
        raise PermissionDenied("Only the server's owner can do that.")


def _other_account(request: HttpRequest, user_id: int) -> User:
    _check_owner(request)
    return get_object_or_404(User, pk=user_id, is_owner=False)


@require_safe
def server(request: HttpRequest) -> HttpResponse:
    _check_owner(request)
    members = list(Member.objects.present().exclude(user=None).select_related("user"))
    referees, plays_with = defaultdict(list), defaultdict[int | None, set[str]](set)
    for member in members:
        if member.is_referee:
            referees[member.campaign_id].append(member.name)
    for member in members:
        if not member.is_referee:
            plays_with[member.user_id].update(referees[member.campaign_id])
    accounts = sorted(
        User.objects.order_by("pk"), key=lambda one: (not one.is_owner, alphabetical(one.name))
    )
    deleted = Campaign.objects.exclude(deleted_at=None).order_by("deleted_at")
    context = {
        "accounts": [
            (account, sorted(plays_with[account.pk], key=alphabetical)) for account in accounts
        ],
        "deleted": [(one, RULES[one.game].title, referees[one.pk]) for one in deleted],
        "registration_open": Server.registers_anyone(),
    }
    return render(request, "server/owner.html", context)


@require_POST
def set_registration(request: HttpRequest) -> HttpResponse:
    _check_owner(request)
    Server.objects.update_or_create(pk=1, defaults={"registration_open": switched_on(request.POST)})
    return redirect("server")


@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    _check_owner(request)
    link = shared_origin(request) + issue_link(Purpose.INVITE)
    return render(request, "server/account_link.html", {"link": link})


@require_POST
def set_may_make_campaigns(request: HttpRequest, user_id: int) -> HttpResponse:
    account = _other_account(request, user_id)
    account.may_make_campaigns = switched_on(request.POST)
    account.save(update_fields=["may_make_campaigns"])
    return redirect("server")


@require_POST
def reset(request: HttpRequest, user_id: int) -> HttpResponse:
    account = _other_account(request, user_id)
    link = shared_origin(request) + issue_link(Purpose.RESET, account)
    return render(request, "server/account_link.html", {"link": link, "account": account})


@require_POST
def delete(request: HttpRequest, user_id: int) -> HttpResponse:
    account = _other_account(request, user_id)
    delete_account(account)
    messages.success(request, f"The account of {account.name} is deleted.")
    return redirect("server")


@require_POST
def erase(request: HttpRequest, deleted_id: int) -> HttpResponse:
    _check_owner(request)
    erase_campaign(get_object_or_404(Campaign, pk=deleted_id).pk)
    messages.success(request, "The campaign is erased.")
    return redirect("server")
