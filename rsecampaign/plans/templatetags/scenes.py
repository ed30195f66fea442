import re
from html import unescape

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rsecampaign.story.links import link_key

from ..display import ShownButton, ShownScene

register = template.Library()
# Links are matched only to be stepped over, since one cannot hold a button.
BOLD = re.compile(r"<(a|button)\b.*?</\1>|<strong>([^<]+)</strong>", re.DOTALL)


def _names(button: ShownButton) -> list[str]:
    """A fight also goes by its first word, since its numbers follow the party."""
    label = button.caption.label
    return [link_key(label), *([link_key(label.split()[0])] if button.action.starts else [])]


@register.filter
def with_buttons(notes: SafeString, scene: ShownScene) -> SafeString:
    """Makes each bold phrase that names just one of the scene's buttons press it."""
    usable = [one for one in scene.buttons if not (one.fault or one.action.needs_recipient)]

    def pressable(found: re.Match[str]) -> str:
        words = unescape(found[2] or "")
        named = [one.row for one in usable if link_key(words) in _names(one)]
        if len(named) != 1:
            return found[0]
        look = "cue-word pressed" if named[0].pressed else "cue-word"
        return format_html('<button class="{}" form="cue-{}">{}</button>', look, named[0].pk, words)

    return mark_safe(BOLD.sub(pressable, notes))
