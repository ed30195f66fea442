"""Templates lose their source layout as they load, since live regions are sent uncompressed."""

import re

from django.template import Origin
from django.template.loaders import filesystem

_VERBATIM = re.compile(r"(<pre\b.*?</pre>|<textarea\b.*?</textarea>)", re.DOTALL)
_LOGIC = "(?:end)?(?:block|for|if|partialdef|with)|elif|else|empty|extends|load"
# Browsers draw no white space at the inner edges of these elements.
_BOX = "button|d[dlt]|div|form|h[1-6]|legend|li|nav|[ou]l|option|p|section|summary|t[dhr]"
_STEPS = (
    # Indentation and blank lines.
    (r" *\n[ \n]*", "\n"),
    # The break after a line that is only a comment or a tag such as {% if %}.
    (rf"(?m)^(\{{% (?:{_LOGIC}) (?:(?!%\}}).)*%\}}|\{{#.*#\}})\n", r"\1"),
    # Breaks just inside a box, and before the bracket that ends a wrapped tag.
    (rf"(<(?:{_BOX})\b(?:\{{%.*?%\}}|[^>])*+>)\n", r"\1"),
    (rf"\n(?=</(?:{_BOX})>|/?>)", ""),
    # In a stream's JSON, a space is one byte and a line break is two.
    (r"\n", " "),
)


def compact(source: str) -> str:
    """The same markup on one line, apart from `pre` and `textarea` elements."""
    parts = _VERBATIM.split(source)
    for pattern, replacement in _STEPS:
        parts[::2] = [re.sub(pattern, replacement, part) for part in parts[::2]]
    return "".join(parts)


class CompactLoader(filesystem.Loader):
    """Compacts HTML templates, except when debugging, where errors need their line numbers."""

    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return (
            compact(source) if origin.name.endswith(".html") and not self.engine.debug else source
        )
