"""How messages travel: order, bursts, limits, faults and claims."""

import json
import logging
import re

import httpx
import pytest
from django.core import serializers
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import tapping
from rsecampaign.discord import client, sending
from rsecampaign.discord.models import Webhook
from rsecampaign.discord.sender import Sender
from tests.support.api import Program
from tests.support.discord import SECRET, StandIn
from tests.support.queries import queries
from tests.support.server import eventually
from tests.support.transfer import download, import_campaign, unpacked


def rolls(member, *texts):
    with tapping(member) as tap:
        for text in texts:
            tap.log("roll", text)
            tap.next_entry()


@pytest.fixture
def waiting(table, channel):
    rolls(table.ann.member, "First")
    return channel


def test_a_burst_is_gathered_in_order_into_messages_that_fit(table, channel):
    rolls(table.ann.member, *(f"Roll {number} {'*' * 10}" for number in range(130)))
    assert len(channel.after()) == 3
    assert re.findall(r"\d+", channel.text) == [str(number) for number in range(130)]
    assert {post.query["wait"][0] for post in channel.posts} == {"true"}


def test_a_429_is_waited_out_and_what_came_meanwhile_follows(table, waiting):
    waiting.will_limit(64.5)
    waiting.after()
    rolls(table.ann.member, "Second")
    assert (waiting.after(50), len(waiting.posts)) == ([], 1)
    assert waiting.after(15) == ["🎲 First\n🎲 Second"]


@pytest.mark.parametrize(
    ("status", "body", "headers", "seconds"),
    [
        (429, {"retry_after": 0.25}, {"Retry_After": 1}, 0.25),
        (429, "An HTML page", {"Retry_After": 30}, 30),
        (429, {"retry_after": "soon"}, {}, 5),
        (429, {"retry_after": 1e99}, {}, 86400),
        (200, {}, {"X_RateLimit_Remaining": 0, "X_RateLimit_Reset_After": 1.5}, 1.5),
        (200, {}, {"X_RateLimit_Remaining": 1, "X_RateLimit_Reset_After": 1.5}, 0),
    ],
)
def test_how_long_discord_asks_to_be_left(unconnected, status, body, headers, seconds):
    unconnected.will_answer(status, body, **headers)
    assert client.post(unconnected.url, "Hello").wait == seconds


def test_a_spent_bucket_holds_the_next_message(table, waiting):
    waiting.will_answer(200, {}, X_RateLimit_Remaining=0, X_RateLimit_Reset_After=30)
    waiting.after()
    rolls(table.ann.member, "Second")
    assert (waiting.after(10), waiting.after(21)) == ([], ["🎲 Second"])


def test_a_5xx_is_tried_again_within_seconds(waiting):
    for status in (500, 502, 503):
        waiting.will_answer(status)
    assert [waiting.after(seconds) for seconds in (0, 1, 2, 3)] == [[], [], [], ["🎲 First"]]
    assert waiting.webhook.failures == 0


def test_with_no_internet_it_tries_once_a_minute_and_loses_nothing(table, waiting, monkeypatch):
    def unreachable(*arguments, **options):
        raise httpx.ConnectError("No route")

    Webhook.objects.update(failures=500)
    with monkeypatch.context() as patched:
        patched.setattr(httpx.Client, "post", unreachable)
        waiting.after()
    assert "cannot be reached" in table.referee.reads("discord")
    assert (waiting.after(45), waiting.after(16)) == ([], ["🎲 First"])


@pytest.mark.parametrize(
    ("status", "code", "told"),
    [
        (404, 10015, "no longer knows"),
        (401, 50027, "no longer knows"),
        (400, 10003, "no longer knows"),
        (403, 50001, "will not let that webhook post"),
        (400, 220001, "thread_id"),
        (307, 0, "never followed"),
    ],
)
def test_a_dead_webhook_is_switched_off_and_the_referee_told(table, waiting, status, code, told):
    waiting.will_answer(status, {"code": code}, Location=f"{waiting.url}?moved")
    waiting.after()
    rolls(table.ann.member, "Second")
    assert (waiting.after(600), len(waiting.posts), waiting.webhook.url) == ([], 1, "")
    for page in ("party", "discord"):
        assert told in table.referee.reads(page)
    assert "<b>Discord is switched off.</b>" in table.referee.reads("referee")
    assert "switched off" not in table.ann.reads("log")
    waiting.connect(table)
    assert "<b>Discord is switched off.</b>" not in table.referee.reads("referee")
    rolls(table.ann.member, "Third")
    assert waiting.after() == ["🎲 Third"]


def test_a_message_that_moderation_blocks_does_not_stop_the_next(table, waiting):
    waiting.will_answer(400, {"code": 200000})
    waiting.after()
    assert (table.last.text, table.last.seen_by) == (sending.REJECTED, "referees")
    rolls(table.ann.member, "Second")
    assert waiting.after() == ["🎲 Second"]


def test_it_ends_when_whoever_connected_it_leaves(table, waiting):
    table.referee.taps("set-referee", table.ann.member_id, on="yes")
    table.ann.taps("remove-member", table.referee.member_id)
    assert (waiting.after(), waiting.webhook.url) == ([], "")
    assert "Rae connected it, and has left" in table.last.text


def test_it_ends_when_its_host_is_no_longer_listed(waiting, settings):
    settings.WEBHOOK_HOSTS = []
    assert (waiting.after(), waiting.webhook.fault) == ([], sending.NOT_ALLOWED)


def test_a_deleted_campaign_and_a_disconnected_one_are_silent(table, waiting):
    Campaign.objects.update(deleted_at=timezone.now())
    assert waiting.after() == []
    Campaign.objects.update(deleted_at=None)
    table.referee.taps("disconnect-discord")
    assert (waiting.after(), Webhook.objects.count()) == ([], 0)


def test_pasting_the_same_address_again_keeps_its_place(table, waiting):
    waiting.connect(table)
    table.referee.taps("send-to-discord")
    assert waiting.after() == ["📡 Raiders of Ceres is on the air.", "🎲 First"]


def test_one_process_holds_a_claim_until_it_stops_renewing_it(table, waiting):
    assert sending.claim(table.campaign.pk, "killed")
    assert not sending.claim(table.campaign.pk, "second")
    assert waiting.after(6) == []
    sending.renew(["killed"])
    assert waiting.after(6) == []
    assert waiting.after(5) == ["🎲 First"]
    rolls(table.ann.member, "Second")
    sending.take_turn(table.campaign.pk, "killed")
    assert len(waiting.posts) == 1


def test_a_tap_takes_no_more_queries_and_leaves_the_sender_at_rest(table, unconnected):
    def tap():
        return table.ann.taps("life", table.joe, change="damage", amount=1)

    tap()
    before = queries(tap)
    unconnected.connect(table)
    assert (queries(tap), unconnected.posts) == (before, [])
    unconnected.after()
    assert not sending.due(timezone.now()).exists()


def test_the_address_is_never_logged_exported_or_shown(table, unconnected, caplog):
    caplog.set_level(logging.INFO)
    program, referee = Program(table.referee), table.referee
    seen = [
        referee.is_refused("connect-discord", url=f"https://discord.example/{SECRET}"),
        program.put("discord", url=f"https://discord.example/{SECRET}").text,
        program.put("discord", url=unconnected.url, idempotency_key="once").text,
    ]
    unconnected.table = table
    rolls(table.ann.member, "First")
    unconnected.will_answer(500)
    assert unconnected.after() + unconnected.after(2) == ["🎲 First"]
    seen += [referee.reads(page) for page in ("discord", "log", "referee", "download-account")]
    file = download(referee, "export-campaign")
    seen += [str(unpacked(file)), program.get("discord").text, caplog.text]
    seen += [serializers.serialize("json", table.campaign.entries.all())]
    assert SECRET not in json.dumps(seen)
    import_campaign(referee, file)
    assert Webhook.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_two_senders_do_not_double_and_a_slow_channel_holds_up_no_other(table, waiting):
    senders = [Sender(), Sender()]

    def look_until(condition):
        return eventually(lambda: [sender.look() for sender in senders] and condition())

    with StandIn() as other:
        table.outsider.campaign = table.elsewhere
        table.outsider.taps("connect-discord", url=other.url)
        waiting.answering.clear()
        assert look_until(lambda: waiting.posts)
        rolls(table.outsider.member, "Elsewhere")
        rolls(table.ann.member, "Second")
        assert look_until(lambda: other.posts)
        assert waiting.messages == ["🎲 First"]
        waiting.answering.set()
        assert look_until(lambda: len(waiting.posts) == 2)
        for sender in senders:
            sender.finish(20)
        assert (waiting.messages, other.messages) == (["🎲 First", "🎲 Second"], ["🎲 Elsewhere"])
