from django.urls import path

from . import views

urlpatterns = [
    path("", views.adventures, name="adventures"),
    path("starter/", views.add_starter, name="add-starter"),
    path("add/", views.add_file, name="add-adventure"),
    path("schema.json", views.schema, name="adventure-schema"),
    path("ships/<number:ship_id>/", views.bring_on, name="bring-on-ship"),
    path("<number:page_id>/tray/", views.save_tray, name="save-adventure-tray"),
    path("<number:page_id>/download/", views.download, name="save-adventure"),
]
