from types import SimpleNamespace

from rsecampaign.accounts import mail
from rsecampaign.accounts.models import Server, User
from rsecampaign.accounts.sign_ins import Purpose, issue_link

from . import ANYONE, OWNER, SIGNED_IN, get, post


def scene(table):
    Server.objects.create(pk=1, registration_open=True)
    link = issue_link(Purpose.INVITE).split("/")[-2]
    forgetful = User.objects.create_guest("Flo", username="flo", email="flo@example.org")
    return SimpleNamespace(
        guest=table.seat("Guest"),
        account_link=link,
        reset=(forgetful, mail.reset_path(forgetful).split("/")[-2]),
        confirmation=mail.confirmation_path(table.ann.user, "ann@example.org").split("/")[-2],
    )


def routes(s):
    account = {"name": "Nell", "username": "nell", "password": "rocket to ceres"}
    return {
        "healthz": [get(ANYONE)],
        "sign-in": [get(ANYONE), post(ANYONE, username="nell", password="wrong")],
        "sign-out": [post(SIGNED_IN)],
        "register": [get(ANYONE), post(ANYONE, **account)],
        "account-link": [get(ANYONE, s.account_link), post(ANYONE, s.account_link, **account)],
        "home": [get(SIGNED_IN)],
        "account": [get(SIGNED_IN), post(SIGNED_IN, **account)],
        "account-name": [post(SIGNED_IN, name="Nell")],
        "account-email": [get(SIGNED_IN), post(SIGNED_IN, email="a@example.org", current="wrong")],
        "confirm-email": [get({"ann"}, s.confirmation), post({"ann"}, s.confirmation)],
        "forgotten": [get(ANYONE), post(ANYONE, email="flo@example.org")],
        "reset-password": [get(ANYONE, *s.reset), post(ANYONE, *s.reset, **account)],
        "sign-out-others": [post(SIGNED_IN)],
        "sign-out-device": [post(SIGNED_IN, device="0" * 20)],
        "new-campaign": [post(SIGNED_IN - {"ann", "bob"}, name="New", game="rocketship-empires")],
        "server": [get(OWNER)],
        "set-registration": [post(OWNER, on="no")],
        "invite-account": [post(OWNER)],
        "allow-campaigns": [post(OWNER, s.guest.user, on="yes")],
        "reset-account": [post(OWNER, s.guest.user)],
        "delete-account": [post(OWNER, s.guest.user)],
    }
