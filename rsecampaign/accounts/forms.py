from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.db import IntegrityError, transaction
from django.http import HttpRequest

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, fold
from rsecampaign.web.forms import LineField

from . import throttles
from .models import AccountLink, User
from .sign_ins import user_of

TAKEN = "Someone already signs in with that name. Try another."


def _password(label: str, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, max_length=200, widget=widget, **options)


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match.",
    }

    def clean(self) -> dict[str, Any]:
        if self.errors or not self.request:
            return self.cleaned_data
        with throttles.limit_guesses(self.request, self.cleaned_data["username"]):
            return super().clean()


class CurrentPasswordField(forms.CharField):
    """Asks for the current password, in case someone else has picked up a signed-in phone."""

    def __init__(self, request: HttpRequest) -> None:
        widget = forms.PasswordInput({"autocomplete": "current-password"})
        super().__init__(label="Current password", strip=False, max_length=200, widget=widget)
        self.request = request

    def validate(self, value: str) -> None:
        super().validate(value)
        user = user_of(self.request)
        with throttles.limit_guesses(self.request, user.username or ""):
            if not user.check_password(value):
                raise forms.ValidationError("That is not your current password.")


class AddressField(forms.EmailField):
    def __init__(self, **options: Any) -> None:
        widget = forms.EmailInput({"autocomplete": "email"})
        super().__init__(label="Email address", max_length=254, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").lower()


class ForgottenForm(forms.Form):
    email = AddressField()


class EmailForm(forms.Form):
    email = AddressField(required=False, help_text="Leave it empty to have none.")

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST or None, initial={"email": user_of(request).email})
        self.fields["current"] = CurrentPasswordField(request)


class NameForm(forms.Form):
    name = LineField(label="Your name", help_text="What the table calls you.")


class PasswordForm(forms.Form):
    """Gives an account, new or old, a sign-in name and a password."""

    username = LineField(
        label="Sign-in name",
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = _password("New password", "new-password", help_text="At least 8 characters.")

    def __init__(self, data: Any, *, user: User) -> None:
        super().__init__(data, initial={"username": user.username})
        self.user = user

    def clean_username(self) -> str:
        username = fold(self.cleaned_data["username"])
        if len(username) > NAME_LIMIT:
            raise forms.ValidationError("That name is too long.")
        if User.objects.filter(username=username).exclude(pk=self.user.pk).exists():
            raise forms.ValidationError(TAKEN)
        return username

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password)
        return password

    def save(self) -> User:
        self.user.username = self.cleaned_data["username"]
        self.user.set_password(self.cleaned_data["password"])
        try:
            with transaction.atomic():
                self.user.save(update_fields=["username", "password"] if self.user.pk else None)
                self.user.links.filter(purpose=AccountLink.Purpose.RESET).delete()
        except IntegrityError as error:
            raise Refusal(TAKEN) from error
        return self.user


class ChangePasswordForm(PasswordForm):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST or None, user=user_of(request))
        if not self.user.is_guest:
            self.fields["current"] = CurrentPasswordField(request)
            self.order_fields(["username", "current"])


class NewAccountForm(PasswordForm, NameForm):
    field_order = ["name"]

    def __init__(self, data: Any, *, user: User) -> None:
        super().__init__(data, user=user)
        self.fields["username"].required = False
        self.fields["username"].help_text = "Leave it blank to sign in by your name."

    def clean_username(self) -> str:
        given = self.cleaned_data
        given["username"] = given["username"] or given.get("name", "")
        return super().clean_username()

    def save(self) -> User:
        self.user.name = self.cleaned_data["name"]
        return super().save()
