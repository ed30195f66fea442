from django import template
from django.db.models import Model
from django.urls import reverse

from ..texts import version_of

register = template.Library()
register.filter("version", version_of)


@register.inclusion_tag("parts/versions.html")
def versions_button(campaign_id: int, row: Model, field: str) -> dict[str, object]:
    """A button that opens a text's earlier versions. A row that was never saved has none."""
    place = [campaign_id, row._meta.model_name, row.pk, field]
    return {"address": row.pk and reverse("versions", args=place)}
