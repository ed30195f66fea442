from datetime import timedelta

import pytest
from django.utils import timezone

from rsecampaign.accounts.models import User
from rsecampaign.campaigns.models import Invitation, RescueLink
from tests.support.table import Person

PASSWORD = {"username": "Ann", "password": "rocket to ceres"}


def token(campaign):
    return Invitation.objects.get(campaign=campaign).token


def rescue_link(table, guest):
    return table.referee.taps("issue-rescue", guest.member).context["link"]


def test_a_player_types_a_name_and_is_in(table):
    assert "Raiders of Ceres" in table.visitor.reads("join", token(table.campaign))
    table.visitor.taps("join", token(table.campaign), name="  Cy   Young ")
    assert table.last.text == "Cy Young joins the table"
    assert "Joe" in table.visitor.reads("party")
    assert table.visitor.get("party", table.elsewhere).status_code == 404


@pytest.mark.parametrize(("name", "cause"), [("ANN", "sign-in link"), (" \u200b", "required")])
def test_a_name_that_is_taken_or_blank(table, name, cause):
    assert cause in table.visitor.taps("join", token(table.campaign), name=name).text
    assert (table.campaign.members.count(), table.visitor.signed_in) == (3, False)


def test_only_referees_see_the_invitation_and_it_can_be_revoked(table):
    old = token(table.campaign)
    assert old in table.referee.reads("people")
    assert old not in table.ann.reads("people")
    table.referee.taps("set-invitation", on="no")
    assert "revoked" in table.visitor.is_refused("join", old, name="Cy", status_code=404)
    table.referee.taps("set-invitation", on="yes")
    assert token(table.campaign) != old


def test_the_invitation_uses_an_address_that_phones_can_reach(table, monkeypatch):
    monkeypatch.setenv("RSE_LAN_URL", "http://games.test:8000")
    page = table.referee.client.get(table.referee.url("people"), headers={"Host": "localhost:8000"})
    assert f"http://games.test:8000/join/{token(table.campaign)}/" in page.text


def test_the_last_referee_must_hand_over_first(table):
    rae = table.referee.member
    for route, args in (("leave", []), ("set-referee", [rae]), ("remove-member", [rae])):
        assert "last referee" in table.referee.is_refused(route, *args, on="no")
    table.referee.taps("set-referee", table.ann.member, on="yes")
    table.referee.taps("leave")
    assert (table.ann.get("referee").status_code, table.referee.get("party").status_code) == (
        200,
        404,
    )


def test_someone_who_left_may_come_back_to_their_character(table):
    table.ann.taps("leave")
    assert "(left)" in table.bob.reads("party")
    table.ann.taps("join", token(table.campaign))
    table.ann.taps("spend", table.joe, kind="logic")


def test_someone_removed_needs_a_new_invitation(table):
    table.referee.taps("remove-member", table.ann.member)
    table.ann.is_refused("spend", table.joe, kind="logic", status_code=404)
    assert "were removed" in table.ann.is_refused("join", token(table.campaign), status_code=403)
    table.referee.taps("hand-over", table.joe, player=table.bob.member.pk)
    table.bob.taps("spend", table.joe, kind="logic")
    table.referee.taps("set-invitation", on="yes")
    table.ann.taps("join", token(table.campaign))
    table.ann.is_refused("spend", table.joe, kind="logic", status_code=403)


def test_a_deleted_campaign_can_be_brought_back(table):
    table.referee.taps("set-campaign-deleted", on="yes")
    assert "deleted" in table.ann.is_refused("spend", table.joe, kind="logic", status_code=404)
    assert table.visitor.get("join", token(table.campaign)).status_code == 404
    assert "Bring back" in table.referee.reads("home")
    table.referee.taps("set-campaign-deleted", on="no")
    table.ann.taps("spend", table.joe, kind="logic")


def test_a_sign_in_link_works_once_and_a_preview_does_not_use_it(table):
    link = rescue_link(table, table.ann)
    assert "Sign in as" in table.visitor.reads(link)
    assert not table.visitor.signed_in
    table.visitor.taps(link)
    table.visitor.taps("spend", table.joe, kind="logic")
    assert "has been used" in Person().is_refused(link, status_code=404)


def add_a_password(table):
    table.ann.taps("account", **PASSWORD)


def join_another_campaign(table):
    table.ann.taps("join", token(table.elsewhere))


def make_a_campaign(table):
    table.owner.taps("allow-campaigns", table.ann.user, on="yes")
    table.ann.taps("new-campaign", name="Mine", game="rocketship-empires")


def join_one_that_is_then_deleted(table):
    join_another_campaign(table)
    table.outsider.taps("set-campaign-deleted", table.elsewhere, on="yes")


WIDENINGS = [add_a_password, join_another_campaign, make_a_campaign, join_one_that_is_then_deleted]


@pytest.mark.parametrize("widen", WIDENINGS)
def test_a_sign_in_link_is_only_for_a_guest_of_this_campaign_alone(table, widen):
    link = rescue_link(table, table.ann)
    widen(table)
    table.visitor.is_refused(link, status_code=404)
    assert "only for a guest" in table.referee.is_refused("issue-rescue", table.ann.member)


@pytest.mark.parametrize("widen", WIDENINGS)
def test_a_guest_whose_account_opens_more_ends_their_other_sign_ins(table, widen):
    table.visitor.taps(rescue_link(table, table.ann))
    # The link signed her own phone out, so she is on yet another.
    table.ann = Person(user=User.objects.get(pk=table.ann.user.pk), campaign=table.campaign)
    assert table.visitor.signed_in
    widen(table)
    assert (table.ann.signed_in, table.visitor.signed_in) == (True, False)


def test_a_sign_in_link_dies_with_time_or_its_issuers_office(table):
    expired, orphaned = rescue_link(table, table.ann), rescue_link(table, table.bob)
    RescueLink.objects.filter(member=table.ann.member).update(
        expires_at=timezone.now() - timedelta(1)
    )
    assert table.visitor.get(expired).status_code == 404
    table.referee.taps("set-referee", table.ann.member, on="yes")
    table.ann.taps("set-referee", table.referee.member, on="no")
    assert table.visitor.get(orphaned).status_code == 404


def test_people_and_pickers_are_alphabetical(table):
    for name in ("Zoe", "émile", "adam"):
        table.recruit(table.seat(name), f"{name}'s hero")
    listed = [one.name for one in table.referee.get("people").context["members"]]
    assert listed == ["Rae", "adam", "Ann", "Bob", "émile", "Zoe"]
    picker = table.referee.reads("call_tray")
    assert picker.index("adam") < picker.index("émile") < picker.index("Joe") < picker.index("Zoe")
