from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.db import IntegrityError, transaction

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, fold
from rsecampaign.web.forms import LineField

from .models import User

TAKEN = "Someone already signs in with that name. Try another."


def _password(label: str, autocomplete: str, **options: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, strip=False, max_length=200, widget=widget, **options)


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match.",
    }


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
        except IntegrityError as error:
            raise Refusal(TAKEN) from error
        return self.user


class ChangePasswordForm(PasswordForm):
    current = _password("Current password", "current-password")
    field_order = ["username", "current"]

    def clean_current(self) -> None:
        if not self.user.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError("That is not your current password.")


class NewAccountForm(PasswordForm, NameForm):
    field_order = ["name"]

    def save(self) -> User:
        self.user.name = self.cleaned_data["name"]
        return super().save()
