from django.urls import include, path

from . import views

for_a_hero = [
    path("", views.sheet, name="ready-made-hero"),
    path("portrait/", views.portrait, name="ready-made-portrait"),
    path("claim/", views.claim, name="claim-hero"),
    path("hand-out/", views.hand_out, name="hand-out-hero"),
]

urlpatterns = [
    path("checklist/put-away/", views.put_checklist_away, name="put-checklist-away"),
    path("ready-made/", views.ready_made_heroes, name="ready-made-heroes"),
    path("ready-made/serials/<number:page_id>/offered/", views.set_offered, name="offer-heroes"),
    path("ready-made/<number:hero_id>/", include(for_a_hero)),
]
