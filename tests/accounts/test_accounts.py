from django.test import Client

from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import Purpose, issue_link
from rsecampaign.campaigns.models import Campaign
from tests.support.accounts import SECRET, signs_in
from tests.support.table import Person

NEW = {"name": "Nell", "username": "Nell", "password": SECRET}


def test_the_owners_link_works_once_and_only_the_latest(db):
    old, link = issue_link(Purpose.OWNER), issue_link(Purpose.OWNER)
    assert Person().get(old).status_code == 404
    owner = Person()
    assert "too short" in owner.taps(link, **NEW | {"password": "abc"}).text
    owner.taps(link, **NEW)
    assert "Accounts" in owner.reads("server")
    Person().is_refused(link, **NEW | {"username": "Second"}, status_code=404)


def test_accounts_come_by_invitation_until_registration_opens(table):
    assert "by invitation" in table.visitor.is_refused("register", **NEW, status_code=404)
    table.owner.taps("set-registration", on="yes")
    table.visitor.taps("register", **NEW)
    campaign = {"name": "Mine", "game": "rocketship-empires"}
    table.visitor.is_refused("new-campaign", **campaign, status_code=403)
    table.owner.taps("allow-campaigns", User.objects.get(username="nell"), on="yes")
    table.visitor.taps("new-campaign", **campaign)
    assert "Mine" in table.visitor.reads("home")


def test_the_owner_invites_a_referee(table):
    table.visitor.taps(table.owner.taps("invite-account").context["link"], **NEW)
    nell = User.objects.get(username="nell")
    assert (nell.may_make_campaigns, nell.is_owner) == (True, False)


def test_a_sign_in_name_ignores_case_and_spaces(table):
    table.ann.taps("account", username="Ännchen Groß", password=SECRET)
    assert signs_in(" ÄNNCHEN  gross ")
    assert (
        "already signs in"
        in table.bob.taps("account", username="ännchen GROSS", password=SECRET).text
    )


def test_changing_a_password_takes_the_current_one(table):
    table.ann.taps("account", username="ann", password=SECRET)
    change = {"username": "ann", "password": "another long one"}
    assert "not your current" in table.ann.taps("account", **change, current="guess").text
    table.ann.taps("account", **change, current=SECRET)
    assert (signs_in("ann"), signs_in("ann", "another long one")) == (False, True)


def test_guessing_locks_one_name_and_not_the_table(table):
    table.ann.taps("account", username="ann", password=SECRET)
    table.bob.taps("account", username="bob", password=SECRET)
    for name in ["ann", "ANN"] * 4:
        assert not signs_in(name, "wrong")
    assert "Too many" in Person().is_refused(
        "sign-in", username="ann", password=SECRET, status_code=429
    )
    assert signs_in("bob")


def test_a_reset_sets_a_password_and_ends_old_sign_ins(table):
    link = table.owner.taps("reset-account", table.ann.user).context["link"]
    table.visitor.taps(link, username="ann", password=SECRET)
    table.visitor.taps("spend", table.joe, kind="logic")
    assert (table.ann.signed_in, signs_in("ann")) == (False, True)


def test_signing_out_other_devices(table):
    lost_phone = Person(user=table.ann.user)
    table.ann.taps("sign-out-others")
    assert (table.ann.signed_in, lost_phone.signed_in) == (True, False)


def test_a_deleted_account_leaves_the_log_and_party_readable(table):
    table.ann.taps("spend", table.joe, kind="logic")
    table.owner.taps("delete-account", table.ann.user)
    assert not table.ann.signed_in
    assert "<bdi>Ann</bdi> (left)" in table.bob.reads("party")
    assert "Joe spends 1 logic" in table.bob.reads("log")
    assert "<bdi>Ann</bdi>" in table.bob.reads("sheet", table.joe)
    table.referee.taps("spend", table.joe, kind="logic")


def test_deleting_an_account_never_strands_players(table):
    refusal = table.owner.is_refused("delete-account", table.referee.user)
    assert "hand it over" in refusal
    assert table.campaign.name not in refusal + table.owner.reads("server")
    table.owner.taps("delete-account", table.outsider.user)
    assert not Campaign.objects.filter(pk=table.elsewhere.pk).exists()


def test_a_stale_token_is_explained_and_renewed(table):
    client = Client(enforce_csrf_checks=True, headers={"HX-Request": "true"})
    client.force_login(table.ann.user)
    url, data = table.ann.url("spend", table.joe), {"kind": "logic", "key": "the-same-key"}
    stale = client.post(url, data)
    assert (stale.status_code, "gone stale" in stale.text, table.left(table.joe)) == (
        403,
        True,
        (4, 2),
    )
    client.post(url, data, headers={"X-CSRFToken": client.cookies["csrftoken"].value})
    assert table.left(table.joe) == (3, 1)


def test_a_signed_out_visit_goes_to_sign_in_and_back(table):
    path = table.ann.url("party")
    assert Client().get(path)["Location"] == f"/sign-in/?next={path}"
