"""What a screen says is gone for good is erased, and nothing else is."""

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils.html import strip_tags

from rsecampaign.campaigns.models import Campaign, Member, PackRevision
from rsecampaign.campaigns.people import delete_account
from rsecampaign.demo import demo_members
from rsecampaign.rules.games import RULES
from tests.support.homebrew import adopt, upload
from tests.support.snapshots import snapshot
from tests.support.table import Person, Table, new_campaign

SECRET_RULE = [{"id": "ours", "name": "Ours", "text": "The butler did it"}]


def anywhere(words):
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names(cursor)
        return any(words in str(cursor.execute(f"SELECT * FROM {t}").fetchall()) for t in tables)


def test_the_owner_erases_every_row_of_both_demo_campaigns(db):
    owner = Person("Olga", is_owner=True)
    before = snapshot(leave_out=["User"])
    demo_members()
    for member in Member.objects.filter(is_referee=True):
        Person(user=member.user, campaign=member.campaign).taps("set-campaign-deleted", on="yes")
    campaigns, page = list(Campaign.objects.all()), owner.reads("server")
    assert {campaign.game for campaign in campaigns} == set(RULES)
    assert "Backups keep a copy until they rotate out" in page
    for campaign in campaigns:
        assert campaign.name not in page
        owner.taps("purge-campaign", campaign)
    assert snapshot(leave_out=["User"]) == before


@pytest.mark.parametrize("game", RULES)
@pytest.mark.parametrize("deleted_first", [False, True])
def test_deleting_an_account_erases_a_campaign_that_it_has_to_itself(db, game, deleted_first):
    table = Table(game)
    rae = table.referee
    table.write_page("Viz", text="The butler did it")
    upload(rae, game=game, rules=SECRET_RULE)
    adopt(rae)
    if deleted_first:
        rae.taps("set-campaign-deleted", on="yes")
    else:
        for player in (table.ann, table.bob):
            player.taps("leave")
    Person(user=rae.user)
    assert "backups keep a copy" in rae.reads("close-account")
    assert anywhere("butler")
    sessions = Session.objects.count()
    rae.taps("close-account", name="Rae")
    assert not any(map(anywhere, ["butler", "Raiders of Ceres", "'Rae'"]))
    assert (list(Campaign.objects.all()), Session.objects.count()) == (
        [table.elsewhere],
        sessions - 2,
    )


def test_what_another_referee_can_bring_back_stays(table):
    table.referee.taps("set-referee", table.ann.member, on="yes")
    table.referee.taps("set-campaign-deleted", on="yes")
    delete_account(table.referee.user)
    table.ann.taps("set-campaign-deleted", on="no")
    assert "Joe" in table.ann.reads("party")


def test_a_campaign_in_play_cannot_be_erased(table):
    assert "in play" in table.referee.is_refused("erase-campaign")
    assert "in play" in table.owner.is_refused("purge-campaign", table.campaign)


def test_homebrew_is_erased_with_the_last_campaign_that_uses_it(table):
    referees = [table.referee, Person("Quin", may_make_campaigns=True)]
    new_campaign(referees[1], "Twin")
    for referee in referees:
        upload(referee, rules=SECRET_RULE)
        adopt(referee)
    for referee in referees:
        assert PackRevision.objects.filter(pack_id="ours").exists()
        referee.taps("set-campaign-deleted", on="yes")
        referee.taps("erase-campaign")
    assert not anywhere("butler")


def test_the_owner_can_tell_two_guests_of_one_name_apart(table):
    table.seat("Pat")
    table.campaign = table.elsewhere
    table.seat("Pat")
    rows = [strip_tags(row) for row in table.owner.reads("server").split("<li>") if ">Pat<" in row]
    assert ["Plays with Rae" in rows[0], "Plays with Oz" in rows[1]] == [True, True]


def test_a_player_cannot_erase_a_deleted_campaign(table):
    table.referee.taps("set-campaign-deleted", on="yes")
    table.ann.is_refused("erase-campaign", status_code=403)
