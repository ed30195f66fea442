from django.urls import path

from . import views

urlpatterns = [
    path("story/<slug:token>/", views.story, name="published-story"),
    path("story/<slug:token>/<number:picture_id>/", views.picture, name="published-picture"),
    path("campaigns/<number:campaign_id>/story/publish/tray/", views.tray, name="publish-tray"),
    path("campaigns/<number:campaign_id>/story/publish/", views.set_published, name="publish"),
]
