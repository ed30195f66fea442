"""Form fields that take what people really type."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, TypeVar

from django import forms

from rsecampaign.rules.numbers import CENT, MOST_MONEY, dollars, read_money, read_whole
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, TEXT_LIMIT, one_line

T = TypeVar("T")


class LineField(forms.CharField):
    """A name or a reason: one line, in any script."""

    def __init__(self, *, max_length: int = NAME_LIMIT, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


class ProseField(forms.CharField):
    """Multi-line text. It is not stripped, since it is saved while still being typed."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            max_length=TEXT_LIMIT, required=False, strip=False, widget=forms.Textarea, **options
        )

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")


class NumberField(forms.IntegerField):
    def __init__(self, least: int, most: int, **options: Any) -> None:
        super().__init__(min_value=least, max_value=most, **options)

    def to_python(self, value: Any) -> int | None:
        return _parsed(read_whole, value)


class MoneyField(forms.Field):
    """Some dollars and cents, as a `Decimal`."""

    def __init__(self, least: Decimal | int = CENT, most: int = MOST_MONEY, **options: Any) -> None:
        super().__init__(**options)
        self.least, self.most = least, most

    def to_python(self, value: Any) -> Decimal | None:
        amount = _parsed(read_money, value)
        if amount is not None and not self.least <= amount <= self.most:
            span = f"{dollars(self.least)} to {dollars(self.most)}"
            raise forms.ValidationError(f"This should be from {span}.")
        return amount


def _parsed(read: Callable[[object], T], value: object) -> T | None:
    if value is None or not str(value).strip():
        return None
    try:
        return read(value)
    except ValueError as error:
        raise forms.ValidationError(str(error)) from error


class WordsField(forms.MultipleChoiceField):
    """Several ids, which the rules will check."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def valid_value(self, value: str) -> bool:
        return len(value) <= NAME_LIMIT and value.isprintable()


class IdField(NumberField):
    def __init__(self, **options: Any) -> None:
        super().__init__(1, 10**15, **options)


def read(data: Mapping[str, Any], **fields: forms.Field) -> dict[str, Any]:
    """Validate a few fields without a form class, and return their cleaned values."""
    form = forms.Form(data)
    form.fields.update(fields)
    return dict(accepted(form))


def choices(*values: str) -> list[tuple[str, str]]:
    return [(value, value.capitalize()) for value in values]


def accepted(form: forms.Form) -> Mapping[str, Any]:
    """A form's cleaned data. If it is invalid, raises a `Refusal` that names each bad field."""
    if form.is_valid():
        return form.cleaned_data
    raise Refusal(
        *(
            f"{form[name].label}: {error}" if name in form.fields else str(error)
            for name, errors in form.errors.items()
            for error in errors
        )
    )


class _SwitchForm(forms.Form):
    on = forms.ChoiceField(choices=choices("yes", "no"))


def switched_on(data: Mapping[str, Any]) -> bool:
    """Whether the `on` field is "yes". Switches post a state, so a repeat does no harm."""
    return bool(accepted(_SwitchForm(data))["on"] == "yes")
