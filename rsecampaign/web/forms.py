"""Form fields that take what people really type."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from django import forms

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import NAME_LIMIT, TEXT_LIMIT

# Controls, and marks that would turn the text after a name back to front.
_NEVER_IN_A_LINE = dict.fromkeys(
    [*range(1, 9), *range(14, 28), 0x7F, 0xFEFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


class LineField(forms.CharField):
    """A name or a reason: one line, in any script."""

    def __init__(self, *, max_length: int = NAME_LIMIT, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        line = " ".join((super().to_python(value) or "").translate(_NEVER_IN_A_LINE).split())
        visible = any(unicodedata.category(mark) != "Cf" and mark != " " for mark in line)
        return line if visible else ""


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
        if isinstance(value, str):
            value = unicodedata.normalize("NFKC", value).replace("\N{MINUS SIGN}", "-").strip()
        return super().to_python(value)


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
