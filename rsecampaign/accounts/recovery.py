"""Getting back into an account by email."""

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from rsecampaign.web.errors import NotFound

from . import mail, throttles
from .forms import EmailForm, ForgottenForm, PasswordForm
from .models import User
from .sign_ins import sign_in, user_of

NOT_SENT = (
    "The mail server did not take the message, so nothing was sent. Check the address. "
    "If it is right, tell this server's owner: the cause is in its log."
)


def _check_mail_works() -> None:
    if not mail.works():
        raise NotFound("This server sends no email. Its owner can give you a reset link.")


@require_http_methods(["GET", "POST"])
def set_email(request: HttpRequest) -> HttpResponse:
    _check_mail_works()
    user, form = user_of(request), EmailForm(request)
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    address = form.cleaned_data["email"]
    if not address:
        User.objects.filter(pk=user.pk).update(email="")
        messages.success(request, "Your account has no email address now.")
    elif address != user.email:
        # Not saved yet: a mistyped address would hand the account to a stranger.
        throttles.count_mail(request, address)
        if not mail.send_confirmation(user, address):
            throttles.MAILING_ONE_ADDRESS.uncount(address)
            form.add_error("email", NOT_SENT)
            return render(request, "accounts/email.html", {"form": form})
        messages.success(request, f"To finish, open the link that is on its way to {address}.")
    return redirect("account")


@require_http_methods(["GET", "POST"])
def confirm_email(request: HttpRequest, token: str) -> HttpResponse:
    user = user_of(request)
    address = mail.address_to_confirm(user, token)
    if request.method == "GET":
        return render(request, "accounts/confirm_email.html", {"address": address})
    User.objects.filter(pk=user.pk).update(email=address)
    messages.success(request, "Email address saved.")
    return redirect("account")


@login_not_required
@require_http_methods(["GET", "POST"])
def forgotten(request: HttpRequest) -> HttpResponse:
    """Email a reset link. The response never tells whether the address has an account."""
    _check_mail_works()
    form = ForgottenForm(request.POST or None)
    if form.is_valid():
        throttles.count_mail(request, form.cleaned_data["email"])
        for user in User.objects.filter(email=form.cleaned_data["email"]):
            mail.send_reset(user)
    return render(request, "accounts/forgotten.html", {"form": form})


@login_not_required
@require_http_methods(["GET", "POST"])
def reset(request: HttpRequest, user_id: int, token: str) -> HttpResponse:
    form = PasswordForm(request.POST or None, user=mail.user_to_reset(user_id, token))
    if form.is_valid():
        sign_in(request, form.save())
        return redirect("home")
    return render(request, "accounts/new_account.html", {"form": form})
