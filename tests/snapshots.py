from django.apps import apps

from rsecampaign.campaigns.packs import PackRow


def snapshot(*app_labels, leave_out=()):
    """Every row of those apps, or of all ours, for showing that nothing changed."""
    ours = [
        app for app in apps.get_app_configs() if app.name.startswith(("rse", "sheets", "ships"))
    ]
    return {
        model._meta.label: list(model.objects.order_by("pk").values())
        for app in map(apps.get_app_config, app_labels or [app.label for app in ours])
        for model in app.get_models()
        if model.__name__ not in leave_out and not issubclass(model, PackRow)
    }
