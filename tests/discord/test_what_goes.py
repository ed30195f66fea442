"""What a channel is sent, and what it never is."""

import re

from rsecampaign.discord import webhooks
from rsecampaign.scheduling.agenda import next_night
from tests.support.dates import in_days
from tests.support.fights import Brawl, villain
from tests.support.games import DRIVERS
from tests.support.story import BLANK, Plot, retype


def roll(table, **more):
    driver = DRIVERS[table.campaign.game]
    actor = driver.actor(table.campaign.characters.get(pk=table.joe))
    table.ann.taps("roll", actor, **driver.roll | more)
    return table.last


def test_an_open_roll_goes_with_its_dice_from_the_moment_of_connecting(each_table, unconnected):
    each_table.write_page("Before")
    each_table.play_session()
    each_table.campaign.recaps.create(session_number=1, text="Long ago")
    channel = unconnected.connect(each_table)
    assert channel.webhook.topics == ["rolls", "story", "recaps", "dates"]
    entry = roll(each_table)
    [message] = channel.after(600)
    first, second = message.split("\n")
    assert first == f"🎲 {entry.text}"
    [shown] = entry.rolls
    faces = [str(die.get("mark") or die["face"]) for die in shown["dice"]]
    assert re.findall(r"\d|heads|tails", second.partition("→")[0]) == faces
    assert second.endswith(f"→ **{shown['outcome']}**")


def test_housekeeping_chat_and_notes_stay_at_the_table(table, channel):
    table.ann.taps("life", table.joe, change="damage", amount=1)
    table.ann.taps("send-words", to="table", text="Pizza?")
    table.ann.taps("send-words", to="referees", text="I pick his pocket")
    table.referee.taps("send-words", to=table.ann.member_id, text="He notices")
    assert channel.hears() == ""
    assert channel.webhook.cursor == table.number


def test_no_secret_of_the_story_or_of_a_fight_goes(table, channel):
    Plot(table)
    retype(table.referee, "save-recap", 1, "text", was="", now="We met [[zqx-villain|a stranger]].")
    masked = villain(table.campaign, "zqx-masked", hidden=True)
    brawl = Brawl(table, 0, cast=[masked])
    brawl.step("lock")
    table.referee.taps("end-session", 1)
    heard = channel.hears()
    assert "Lil" in heard
    assert "We met a stranger." in heard
    assert "zqx" not in heard


def test_an_attack_in_a_fight_is_an_open_roll(table, channel):
    brawl = Brawl(table)
    brawl.shoot("Joe", "Thug 1")
    brawl.step("lock")
    brawl.rolls("Joe", 1)
    assert "**1 success, 3 damage**" in channel.hears()


def test_a_secret_roll_goes_once_when_it_is_revealed(table, channel):
    early, late = roll(table, seen="roller"), roll(table, seen="referees", difficulty=6)
    # The sender has yet to pass this one, and so finds it open.
    table.ann.taps("reveal", early.number)
    assert channel.hears().count("rolls") == 1
    table.referee.taps("reveal", late.number)
    assert channel.hears().startswith(f"🎲 Revealed: {late.text}\n> ")
    assert channel.text.count("rolls") == 2


def test_an_undo_is_told_only_of_what_the_channel_heard(table, channel):
    table.referee.taps("undo", roll(table).number)
    assert channel.hears() == ""
    entry = roll(table)
    channel.hears()
    table.referee.taps("undo", entry.number)
    assert channel.hears() == f"↩️ Undone: “{entry.text}”"


def test_a_page_shown_by_a_slip_and_undone_at_once_never_goes(table, channel):
    page = table.write_page("The Hand", hidden=True)
    table.referee.taps("set-page-hidden", page, on="no")
    channel.turn()
    table.referee.taps("undo", table.number)
    assert (channel.hears(), channel.posts) == ("", [])
    table.referee.taps("set-page-hidden", page, on="no")
    assert "The Hand" in channel.hears()


def test_the_next_date_is_given_in_each_readers_own_time(table, channel):
    table.referee.taps("set-night", at=in_days(3))
    instant = int(next_night(table.referee.member.campaign).starts_at.timestamp())
    heard = channel.hears()
    assert heard.startswith("📅 ")
    assert heard.endswith(f"\n> Next night: <t:{instant}:F>, <t:{instant}:R>")


def test_a_referee_chooses_the_topics_and_nothing_is_saved_up(table, channel):
    table.referee.taps("discord-topics", topics=["story"])
    roll(table)
    table.referee.taps("set-night", at=in_days(3))
    table.play_session()
    table.campaign.recaps.create(session_number=1, text="They got away.")
    assert {line[0] for line in channel.hears().split("\n")} == {"📖"}
    table.referee.taps("discord-topics", topics=["rolls", "recaps", "dates"])
    table.write_page("Vesta")
    assert channel.after(600) == []


def test_typed_text_can_ping_nobody_and_embed_nothing(table, channel):
    table.write_page("@everyone **[x](https://x.example)**")
    channel.hears()
    [post] = channel.posts
    assert (post.body["allowed_mentions"], post.body["flags"]) == ({"parse": []}, 4)
    assert r"\*\*\[x\]" in channel.text
    assert not re.search("@everyone|://", channel.text)


def test_a_recap_goes_once_its_writer_has_left_it_alone(table, channel):
    table.play_session()
    channel.hears()
    retype(table.referee, "save-recap", 1, "text", was="", now="They")
    assert channel.after(200) == []
    done = "They **got** away.\n\n- one\n- two"
    retype(table.referee, "save-recap", 1, "text", was="They", now=done)
    table.referee.taps("save-recap", 1, "title", text="Flight", version=BLANK)
    assert channel.after(200) == []
    assert channel.after(101) == ["## Session 1: Flight\nThey got away.\n\n• one\n• two"]
    retype(table.referee, "save-recap", 1, "text", was=done, now="They were caught.")
    assert channel.after(600) == []
    table.referee.taps("send-to-discord", recap=1)
    assert channel.after() == ["## Session 1: Flight\nThey were caught."]


def test_a_recap_written_in_play_waits_for_the_end_and_goes_whole(table, channel):
    table.referee.taps("start-session", 1)
    words = [f"word{number}" for number in range(900)]
    retype(table.referee, "save-recap", 1, "text", was="", now=" ".join(words))
    assert "word" not in "".join(channel.after(600))
    assert "has not ended" in table.referee.is_refused("send-to-discord", recap=1)
    table.referee.taps("end-session", 1)
    channel.will_answer(200, {})
    channel.will_answer(200, {})
    channel.will_answer(503)
    channel.after(0)
    channel.after(2)
    assert re.findall(r"word\d+", channel.text) == words
    assert {post.status for post in channel.posts} == {200, 503}


def test_a_restored_server_passes_over_what_was_waiting(table, channel):
    roll(table)
    table.play_session()
    table.campaign.recaps.create(session_number=1, text="They got away.")
    webhooks.skip_backlogs()
    assert channel.after(600) == []
    roll(table)
    assert len(channel.after()) == 1
