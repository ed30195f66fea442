from django.apps import apps


def snapshot(*app_labels, leave_out=()):
    """Every row of those apps, for showing that nothing changed."""
    return {
        model.__name__: list(model.objects.order_by("pk").values())
        for label in app_labels or ("accounts", "campaigns", "sheets", "rocketship")
        for model in apps.get_app_config(label).get_models()
        if model.__name__ not in leave_out and not model.__name__.endswith("Row")
    }
