from django.urls import include, path

from . import views
from .games import GAMES

for_a_character = [
    path("", views.character, name="character"),
    path("manage/", views.manage, name="manage-character"),
    path("text/<slug:field>/", views.save_text, name="save-text"),
    path("portrait/", views.upload_portrait, name="upload-portrait"),
    path("portrait/whole/", views.portrait, name="portrait"),
    path("portrait/draw/", views.draw_portrait, name="draw-portrait"),
    path("portrait/crop/", views.crop_portrait, name="crop-portrait"),
    path("portrait/remove/", views.set_portrait, {"pixels": None}, name="remove-portrait"),
    path("status/", views.set_status, name="set-status"),
    path("deleted/", views.set_deleted, name="set-character-deleted"),
    path("player/", views.hand_over, name="hand-over"),
]

urlpatterns = [
    path("characters/roll/<slug:what>/", views.roll_for_hero, name="roll-for-hero"),
    path("characters/mine/", views.my_character, name="my-character"),
    path("characters/<number:character_id>/", include(for_a_character)),
    path("fight/", views.fight, name="fight"),
    path("calls/<number:call_id>/withdraw/", views.withdraw_call, name="withdraw-call"),
    path("archive/", views.archive, name="archive"),
    *(path(prefix, include(module)) for prefix, module in (one.urls for one in GAMES.values())),
]
