"""The controls that shuffle a portrait, in a builder or a tray. See portraits/editor.html."""

from dataclasses import dataclass
from typing import Any

from django import forms

from rsecampaign.rules.portraits import CHOICES, SPECIES, Parts, Style

from .drawing import hidden_parts
from .models import portrait_url

_LABELS = {"hair_color": "Hair color", "marks": "Touches", "collar": "Clothes"}


class PartsField(forms.CharField):
    """A portrait, sent as its code."""

    def __init__(self, **options: Any) -> None:
        super().__init__(label="Portrait", **options)

    def clean(self, value: Any) -> Parts | None:
        code = super().clean(value)
        try:
            return Parts.from_code(code.lower()) if code else None
        except ValueError as error:
            raise forms.ValidationError("There is no such portrait. Shuffle it again.") from error


@dataclass(frozen=True)
class PortraitEditor:
    parts: Parts
    style: Style
    any_species: bool = False
    """Players' characters are human; the cast need not be."""

    @property
    def url(self) -> str:
        return portrait_url(self.parts, self.style)

    @property
    def species(self) -> list[str]:
        return list(SPECIES) if self.any_species else []

    @property
    def controls(self) -> list[tuple[str, str, str]]:
        """Each part that shows, with its label and its present choice."""
        hidden = hidden_parts(self.parts)
        return [
            (
                part,
                _LABELS.get(part, part.capitalize()),
                getattr(self.parts, part).replace("-", " "),
            )
            for part in CHOICES
            if part not in hidden and len(self.style.choices(self.parts, part)) > 1
        ]
