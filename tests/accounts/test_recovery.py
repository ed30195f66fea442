"""Email, throttles, and a person's power over their own account."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from rsecampaign.accounts import mail
from rsecampaign.accounts.models import Tally, User
from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import tapping
from rsecampaign.rules.games import RULES
from sheets.models import Character
from tests.support.accounts import SECRET, signs_in
from tests.support.games import DRIVERS
from tests.support.table import Person, Table

ADDRESS = "ann@example.org"


@pytest.fixture
def links(mailoutbox):
    """The paths in the mail that has been sent, once it all has."""

    def sent():
        mail.outbox.submit(int).result()
        return [re.search(r"/(account|reset)/\S+", letter.body)[0] for letter in mailoutbox]

    return sent


@pytest.fixture
def ann(table):
    table.ann.taps("account", username="ann", password=SECRET)
    return table.ann


def test_a_confirmed_address_resets_a_password_once(table, ann, links):
    ann.taps("account-email", email=" Ann@Example.org ", current=SECRET)
    Person().taps("forgotten", email=ADDRESS)
    [confirmation] = links()
    table.bob.is_refused(confirmation, status_code=403)
    ann.taps(confirmation)
    Person().taps("forgotten", email=ADDRESS.upper())
    Person().taps(links()[1], username="ann", password="another long one")
    assert (ann.signed_in, signs_in("ann"), signs_in("ann", "another long one")) == (0, 0, 1)
    assert Person().get(links()[1]).status_code == 404


def test_asking_for_a_reset_tells_nobody_who_has_an_account(ann, links):
    User.objects.filter(pk=ann.user.pk).update(email=ADDRESS)
    for address in (ADDRESS, "nobody@example.org"):
        for _ in range(3):
            assert "If an account has" in Person().taps("forgotten", email=address).text
        Person().is_refused("forgotten", email=address, status_code=429)
    assert len(links()) == 3


def test_without_mail_the_way_back_is_the_owner(table, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
    assert "I forgot" not in table.visitor.reads("sign-in")
    assert "owner" in table.visitor.is_refused("forgotten", email=ADDRESS, status_code=404)


def test_a_lock_holds_for_one_address_and_then_lapses(ann):
    for _ in range(9):
        answer = Person().post("sign-in", username="ann", password="wrong")
    assert (answer.status_code, 590 < int(answer["Retry-After"]) <= 600) == (429, True)
    at_home = Person()
    at_home.client.defaults["REMOTE_ADDR"] = "192.0.2.7"
    at_home.post("sign-in", username="ann", password=SECRET)
    assert (at_home.signed_in, signs_in("ann")) == (True, False)
    Tally.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert signs_in("ann")


def test_a_full_table_joins_from_one_address_but_a_flood_does_not(table):
    token = table.campaign.invitation.token
    answers = [Person().post("join", token, name=f"Guest {n}").status_code for n in range(31)]
    assert answers == [200] * 30 + [429]


def test_a_download_holds_ones_own_words_and_no_secret(table, ann):
    ann.taps("spend", table.joe, kind="logic")
    with tapping(ann.member) as tap:
        tap.log(Kind.PLAY, "The lever is a trap", seen_by=SeenBy.REFEREES)
    text = ann.reads("download-account")
    assert [word in text for word in ("Joe spends 1 logic", '"ann"')] == [True, True]
    assert [word for word in ("trap", "Sam", "md5$") if word in text] == []


@pytest.mark.parametrize("game", RULES)
def test_a_download_holds_a_roll_that_only_its_roller_and_the_referee_saw(db, game):
    table, driver = Table(game), DRIVERS[game]
    actor = driver.actor(Character.objects.get(pk=table.joe))
    table.ann.taps("roll", actor, seen="roller", **driver.roll)
    [membership] = table.ann.get("download-account").json()["memberships"]
    assert table.last.seen_by == SeenBy.ROLLER
    assert membership["log"][-1]["text"] == table.last.text


def test_deleting_ones_account_takes_proof_and_leaves_the_hero(table, ann):
    assert "not your current" in ann.taps("close-account", current="guess").text
    assert "Your name here is Bob" in table.bob.taps("close-account", name="Ann").text
    assert "only referee" in table.referee.taps("close-account", name="rae").text
    ann.taps("close-account", current=SECRET)
    table.bob.taps("close-account", name=" BOB ")
    assert (ann.signed_in, table.bob.signed_in, signs_in("ann")) == (False, False, False)
    assert "Joe" in table.referee.reads("party")


def test_a_phone_is_told_to_stay_awake_only_during_a_session(table):
    assert table.ann.get("awake").json() == {"running": False}
    table.referee.taps("start-session", 1)
    assert table.ann.get("awake").json() == {"running": True}
