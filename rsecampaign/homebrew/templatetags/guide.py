"""What the guide's templates ask of their reader."""

from django import template
from django.utils.safestring import SafeString

from rsecampaign.rules.guide import Example
from rsecampaign.story.markdown import to_words

from ..guide import Reader, ShownExample

register = template.Library()
register.filter("unmarked", to_words)


@register.filter
def markdown_for(text: str, reader: Reader) -> SafeString:
    return reader.html(text)


@register.filter
def unrolled(example: Example, reader: Reader) -> ShownExample:
    return reader.show_example(example, None, None)
