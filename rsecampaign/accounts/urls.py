from django.contrib.auth.views import LogoutView
from django.urls import path

from . import hints, recovery, views

urlpatterns = [
    path("sign-in/", views.SignIn.as_view(), name="sign-in"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("register/", views.register, name="register"),
    path("link/<slug:token>/", views.account_link, name="account-link"),
    path("account/", views.account, name="account"),
    path("account/name/", views.rename, name="account-name"),
    path("account/zone/", views.set_zone, name="account-zone"),
    path("account/email/", recovery.set_email, name="account-email"),
    path("account/email/<str:token>/", recovery.confirm_email, name="confirm-email"),
    path("account/hints/", hints.show_again, name="show-hints"),
    path("account/hints/<slug:name>/", hints.dismiss, name="dismiss-hint"),
    path("forgotten/", recovery.forgotten, name="forgotten"),
    path("reset/<number:user_id>/<slug:token>/", recovery.reset, name="reset-password"),
    path("account/sign-out-others/", views.sign_out_others, name="sign-out-others"),
    path("account/sign-out-device/", views.sign_out_device, name="sign-out-device"),
]
