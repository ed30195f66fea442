from typing import Any

from django.db import migrations

from rsecampaign.story.searchable import derive_again


def derive(apps: Any, editor: Any) -> None:
    for name in ("Page", "LooseEnd", "Recap", "Note", "PageNote"):
        derive_again(apps.get_model("story", name).objects.all())


class Migration(migrations.Migration):
    dependencies = [("story", "0006_searchable")]

    operations = [migrations.RunPython(derive, migrations.RunPython.noop)]
