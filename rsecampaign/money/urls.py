from django.urls import path

from . import views

urlpatterns = [
    path("", views.page, name="purse"),
    path("in/tray/", views.tray, {"job": "in"}, name="pay-in-tray"),
    path("in/", views.pay_in, name="pay-in"),
    path("out/tray/", views.tray, {"job": "out"}, name="draw-out-tray"),
    path("out/", views.draw_out, name="draw-out"),
    path("share/tray/", views.tray, {"job": "share"}, name="share-tray"),
    path("share/", views.share, name="share-purse"),
    path("debts/new/tray/", views.debt_tray, name="new-debt-tray"),
    path("debts/new/", views.write_debt, name="new-debt"),
    path("debts/<number:debt_id>/tray/", views.debt_tray, name="debt-tray"),
    path("debts/<number:debt_id>/", views.write_debt, name="write-debt"),
    path("debts/<number:debt_id>/pay/", views.pay_debt, name="pay-debt"),
    path("debts/<number:debt_id>/remove/", views.remove_debt, name="remove-debt"),
]
