from typing import Any

from django.db import migrations

from rsecampaign.story.searchable import derive_again


def derive(apps: Any, editor: Any) -> None:
    for name in ("Scene", "Outline"):
        derive_again(apps.get_model("plans", name).objects.all())


class Migration(migrations.Migration):
    dependencies = [("plans", "0003_searchable")]

    operations = [migrations.RunPython(derive, migrations.RunPython.noop)]
