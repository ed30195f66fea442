from django.urls import path

from . import views

urlpatterns = [
    path("", views.contents, name="print"),
    path("sheet/", views.sheet, name="print-blank-sheet"),
    path("sheet/<number:character_id>/", views.sheet, name="print-sheet"),
    path("chronicle/", views.chronicle, name="print-chronicle"),
    path("<slug:kind>/<slug:key>/", views.other, name="print-other"),
]
