from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from rsecampaign.web.addresses import client_network
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import accepted, read

from . import mail, throttles
from .devices import devices_of
from .forms import ChangePasswordForm, NameForm, NewAccountForm, PasswordForm, SignInForm
from .models import AccountLink, Server, User
from .sign_ins import Purpose, end_other_sign_ins, sign_in, user_of, warn_of_ending_secrets
from .zones import ZoneField, zone_choices


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def get_context_data(self, **context: Any) -> dict[str, Any]:
        return super().get_context_data(
            registration_open=Server.registers_anyone(),
            has_owner=User.objects.filter(is_owner=True).exists(),
            mail_works=mail.works(),
            **context,
        )


@login_not_required
@require_http_methods(["GET", "POST"])
def register(request: HttpRequest) -> HttpResponse:
    if not Server.registers_anyone():
        raise NotFound("Accounts on this server come by invitation. Ask your referee for a link.")
    form = NewAccountForm(request.POST or None, user=User())
    if form.is_valid():
        throttles.REGISTERING.count(client_network(request))
        sign_in(request, form.save())
        return redirect("home")
    return render(request, "accounts/new_account.html", {"form": form})


@login_not_required
@require_http_methods(["GET", "POST"])
def account_link(request: HttpRequest, token: str) -> HttpResponse:
    link = AccountLink.find(token)
    if link.user and link.purpose == Purpose.DEMO:
        sign_in(request, link.user)
        return redirect("home")
    if link.user:
        form = PasswordForm(request.POST or None, user=link.user)
    else:
        user = User(is_owner=link.purpose == Purpose.OWNER, may_make_campaigns=True)
        form = NewAccountForm(request.POST or None, user=user)
    if form.is_valid():
        with transaction.atomic():
            link.use_up()
            form.save()
            # Whoever had the account may have added an address, by which to reset it again.
            if User.objects.filter(pk=form.user.pk).exclude(email="").update(email=""):
                messages.info(request, "The account's email address was removed. Add yours again.")
        sign_in(request, form.user)
        return redirect("home")
    return render(request, "accounts/new_account.html", {"form": form, "link": link})


@require_http_methods(["GET", "POST"])
def account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = ChangePasswordForm(request)
    if form.is_valid():
        warn_of_ending_secrets(request)
        update_session_auth_hash(request, form.save())
        messages.success(request, "Password saved. Any other device must now sign in with it.")
        return redirect("account")
    name_form = NameForm(initial={"name": user.name})
    here = request.session.session_key
    devices = [(device, device.session_key == here) for device in devices_of(user)]
    context = {"form": form, "name_form": name_form, "mail_works": mail.works(), "devices": devices}
    context["zones"] = zone_choices(user.time_zone)
    return render(request, "accounts/account.html", context)


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    User.objects.filter(pk=user_of(request).pk).update(
        name=accepted(NameForm(request.POST))["name"]
    )
    messages.success(request, "Name saved.")
    return redirect("account")


@require_POST
def set_zone(request: HttpRequest) -> HttpResponse:
    zone = read(request.POST, zone=ZoneField())["zone"]
    User.objects.filter(pk=user_of(request).pk).update(time_zone=zone)
    messages.success(request, "Time zone saved.")
    return redirect("account")


@require_POST
def sign_out_others(request: HttpRequest) -> HttpResponse:
    end_other_sign_ins(request)
    messages.success(request, "Every other device is signed out.")
    return redirect("account")


@require_POST
def sign_out_device(request: HttpRequest) -> HttpResponse:
    for device in devices_of(user_of(request)):
        if device.id == request.POST.get("device"):
            device.sign_out()
    messages.success(request, "That device is signed out.")
    return redirect("account")
