from django.apps import apps
from django.db import connection

from rsecampaign.campaigns.packs import PackRow


def models_of(*app_labels):
    ours = [
        app for app in apps.get_app_configs() if app.name.startswith(("rse", "sheets", "ships"))
    ]
    return [
        model
        for app in map(apps.get_app_config, app_labels or [app.label for app in ours])
        for model in app.get_models()
        if not issubclass(model, PackRow)
    ]


def snapshot(*app_labels, leave_out=()):
    """Every row of those apps, or of all ours, for showing that nothing changed."""
    return {
        model._meta.label: list(model.objects.order_by("pk").values())
        for model in models_of(*app_labels)
        if model.__name__ not in leave_out
    }


def raw_rows():
    """The same rows as the database gives them, for sweeps that compare thousands of times."""
    with connection.cursor() as cursor:
        return [
            cursor.execute(f"SELECT * FROM {meta.db_table} ORDER BY {meta.pk.column}").fetchall()
            for meta in (model._meta for model in models_of())
            # The API's rate limit counts every request, even one that is refused.
            if meta.label != "accounts.Tally"
        ]
