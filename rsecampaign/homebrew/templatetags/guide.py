"""What the guide's templates ask of their reader."""

from django import template
from django.utils.safestring import SafeString

from rsecampaign.rules.guide import Example
from rsecampaign.story.markdown import to_words

from ..guide import Reader, Trial

register = template.Library()
register.filter("unmarked", to_words)


@register.filter
def told_to(text: str, reader: Reader) -> SafeString:
    return reader.html(text)


@register.filter
def unrolled(example: Example, reader: Reader) -> Trial:
    return reader.trial(example, None, None)
