import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from rsecampaign.accounts.models import Tally
from rsecampaign.accounts.sign_ins import end_sign_ins
from rsecampaign.api import tokens
from rsecampaign.api.access import REQUESTS
from rsecampaign.api.models import Reply, Token
from rsecampaign.campaigns import people
from tests.support.api import Program
from tests.support.snapshots import snapshot
from tests.support.table import new_campaign
from tests.support.transfer import download, unpacked

CAMPAIGNS = "/api/v1/campaigns/"


def asks(token, scheme="Bearer "):
    return Client().get(CAMPAIGNS, headers={"Authorization": scheme + token})


def test_a_token_is_shown_once_stored_hashed_and_revoked(table):
    form = {"name": "Dice <bot>", "may": "read", "campaign": table.campaign.pk}
    [token] = re.findall(r"rse_[\w-]{32}", table.ann.taps("make-token", **form).text)
    assert asks(token, "bearer  ").json()["items"][0]["name"] == "Raiders of Ceres"
    account, data = table.ann.reads("account"), table.ann.get("download-account")
    assert re.search(r"Dice &lt;bot&gt;.*Read-only.*Raiders of Ceres.*Last used", account, re.S)
    [listed] = data.json()["api_tokens"]
    assert (listed["name"], listed["campaign"]) == ("Dice <bot>", "Raiders of Ceres")
    assert token not in account + data.text + str(snapshot("api", "accounts"))
    row = Token.objects.get()
    assert row.token_hash not in data.text + str(
        unpacked(download(table.referee, "export-campaign"))
    )
    table.bob.taps("revoke-token", token=row.pk)
    assert asks(token).status_code == 200
    table.ann.taps("revoke-token", token=row.pk)
    assert asks(token).status_code == 401


def test_only_a_bearer_token_opens_it_and_it_opens_nothing_else(table, ann):
    for answer in (
        table.ann.get(CAMPAIGNS),
        asks("rse_wrong"),
        asks(ann.token, "Basic "),
        asks("é"),
    ):
        assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")
        assert "Bearer" in answer.json()["detail"]
    assert ann.client.get(table.ann.url("party")).status_code == 302
    assert not Program(table.ann).get("read_campaign").cookies


def test_a_read_only_token_changes_nothing(table):
    reader = Program(table.referee, read_only=True)
    assert reader.reads("read_character", table.joe)["name"] == "Joe"
    assert "read-only" in reader.is_refused(403, "rolls", table.joe, skill="stealth")
    assert reader.delete("discord").status_code == 403


def test_a_token_for_one_campaign_knows_of_no_other(table):
    narrow, wide = Program(table.referee, member=table.referee.member), Program(table.referee)
    new_campaign(table.referee, "Second")
    assert [len(one.reads("list_campaigns")["items"]) for one in (narrow, wide)] == [1, 2]
    assert [one.get("read_log").status_code for one in (narrow, wide)] == [404, 200]
    form = {"name": "Spy", "may": "play", "campaign": table.elsewhere.pk}
    table.ann.is_refused("make-token", status_code=404, **form)


def test_removal_ends_access_and_coming_back_does_not_revive_a_campaigns_token(table, ann):
    narrow = Program(table.ann, member=table.ann.member)
    table.referee.taps("remove-member", table.ann.member_id)
    assert (ann.get("read_log").status_code, ann.reads("list_campaigns")["items"]) == (404, [])
    table.referee.taps("set-invitation", on="yes")
    people.join(table.referee.member.campaign.invitation, user=table.ann.user)
    assert [one.get("read_log").status_code for one in (narrow, ann)] == [401, 200]


def test_a_demoted_referees_token_is_a_players(table, referee):
    page = table.write_page("The Hand", hidden=True)
    table.referee.taps("set-referee", table.ann.member_id, on="yes")
    table.ann.taps("set-referee", table.referee.member_id, on="no")
    assert referee.get("read_page", page).status_code == 404


def new_password(user):
    user.set_password("a new one")
    user.save()


@pytest.mark.parametrize("ending", [end_sign_ins, new_password, people.delete_account])
def test_whatever_signs_someone_out_everywhere_ends_their_tokens(table, ann, ending):
    ann.does("rolls", table.joe, skill="stealth", idempotency_key="one")
    ending(table.ann.user)
    assert ann.get("list_campaigns").status_code == 401
    if ending is people.delete_account:
        assert (Token.objects.count(), Reply.objects.count()) == (0, 0)
    else:
        assert not tokens.tokens_of(table.ann.user)


def test_there_is_a_most_which_the_demo_never_meets(table):
    printed = [tokens.demo_token(table.ann.user) for _ in range(tokens.MOST_TOKENS + 1)]
    assert [asks(token).status_code for token in printed[:2]] == [401, 200]
    assert "Revoke one first" in table.ann.is_refused("make-token", name="More", may="play")


def test_past_the_rate_limit_a_token_is_told_how_long_to_wait(table, ann, referee):
    ann.reads("list_campaigns")
    Tally.objects.update(tries=REQUESTS.most - 1, expires_at=timezone.now() + timedelta(seconds=60))
    ann.reads("list_campaigns")
    refused = ann.post("rolls", table.joe, skill="stealth")
    assert (refused.status_code, "Too many" in refused.json()["detail"]) == (429, True)
    assert 0 < int(refused["Retry-After"]) <= 60
    referee.reads("list_campaigns")
    Tally.objects.update(expires_at=timezone.now())
    ann.reads("list_campaigns")
