"""Making a campaign, and its checklist."""

import pytest

from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import Purpose, issue_link
from rsecampaign.adventures.starters import starter
from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.games import RULES
from rsecampaign.rules.rocketship import GAME
from tests.support.markup import Html, fields_of, words
from tests.support.table import Person


@pytest.fixture
def rae(db):
    return Person("Rae", may_make_campaigns=True)


def make(rae, **fields):
    """Gives the address that it leads to."""
    response = rae.taps("new-campaign", **{"game": GAME} | fields)
    rae.campaign = Campaign.objects.latest("pk")
    return response["HX-Redirect"]


def checklist(referee):
    return words(Html(referee.reads("referee")).css_first("#checklist"))


@pytest.mark.parametrize("game", RULES)
def test_the_pages_defaults_start_the_adventure(rae, game):
    form = Html(rae.reads("home")).css_first(f"form[action='{rae.url('new-campaign')}']")
    defaults = dict(fields_of(form)) | {"game": game}
    assert make(rae, **defaults) == make(rae, **defaults) == rae.url("referee")
    file = starter(game).file
    assert Campaign.objects.get().name == file.title
    assert file.episodes[0].scenes[0].title in checklist(rae)

    ann = Person(campaign=rae.campaign)
    joined = ann.taps("join", rae.campaign.invitation.token, name="Ann")
    assert joined["HX-Redirect"] == ann.url("ready-made-heroes")
    assert "Ann is choosing" in checklist(rae)
    hero = rae.campaign.pages.get(kind="serial").ready_made_heroes.earliest("pk")
    ann.taps("claim-hero", hero)
    assert f"{hero.name} Ann" in checklist(rae)
    assert "is choosing" not in checklist(rae)

    rae.taps("start-session", 1)
    assert not checklist(rae)
    rae.taps("end-session", 1)
    assert not checklist(rae)


def test_the_released_fields_make_an_empty_campaign_with_no_checklist(rae):
    assert make(rae, name="Old Style") == rae.url("people")
    assert not rae.campaign.pages.exists()
    assert not checklist(rae)


def test_an_empty_campaign_needs_a_name_and_its_checklist_can_be_put_away(rae):
    assert "needs a name" in rae.is_refused("new-campaign", game=GAME, start="empty", name=" ")
    make(rae, name="My Own", start="empty")
    assert not rae.campaign.pages.exists()
    assert "Begin the first night" in checklist(rae)
    assert rae.campaign.invitation.token in rae.reads("referee")
    rae.taps("set-invitation", on="no")
    assert "Make an invitation link" in checklist(rae)
    rae.taps("put-checklist-away")
    assert not checklist(rae)


def test_a_new_account_signs_in_by_its_name_unless_it_gives_another(db):
    account = {"name": "Rae Ó Sé", "password": "rocket to ceres"}
    Person().taps(issue_link(Purpose.OWNER), **account)
    assert User.objects.get_by_natural_key("RAE Ó SÉ").is_owner
    assert "already signs in" in Person().taps(issue_link(Purpose.INVITE), **account).text
