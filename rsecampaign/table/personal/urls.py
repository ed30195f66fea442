from django.urls import path

from . import views

urlpatterns = [
    path("account/download/", views.download, name="download-account"),
    path("account/delete/", views.close, name="close-account"),
    path("campaigns/<number:campaign_id>/awake/", views.awake, name="awake"),
]
