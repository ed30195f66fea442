from django.urls import URLPattern, URLResolver, include, path

from .views import buttons, plans, scenes

for_a_scene = [
    path("tray/", scenes.tray, name="scene-tray"),
    path("text/<slug:field>/", scenes.save_text, name="save-scene-text"),
    path("done/", scenes.set_done, name="set-scene-done"),
    path("deleted/", scenes.set_deleted, name="set-scene-deleted"),
    path("place/", scenes.reorder, name="reorder-scene"),
    path("move/", scenes.move, name="move-scene"),
    path("buttons/<slug:name>/tray/", buttons.new_tray, name="new-button-tray"),
    path("buttons/<slug:name>/", buttons.add, name="add-button"),
]

for_a_button = [
    path("", buttons.change, name="change-button"),
    path("tray/", buttons.tray, name="button-tray"),
    path("danger/", buttons.danger, name="button-danger"),
    path("remove/", buttons.remove, name="remove-button"),
    path("press/", buttons.press, name="press-button"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("", plans.tonights_plan, name="plans"),
    path("<number:number>/", plans.plan, name="plan"),
    path("<number:number>/text/<slug:field>/", plans.save_text, name="save-plan-text"),
    path("<number:number>/carry/", plans.carry_over, name="carry-over"),
    path("serials/<number:page_id>/<number:number>/", plans.episode_plan, name="episode-plan"),
    path(
        "serials/<number:page_id>/<number:number>/text/<slug:field>/",
        plans.save_outline,
        name="save-outline-text",
    ),
    path("scenes/new/", scenes.add, name="add-scene"),
    path("scenes/<number:scene_id>/", include(for_a_scene)),
    path("buttons/<number:button_id>/", include(for_a_button)),
]
