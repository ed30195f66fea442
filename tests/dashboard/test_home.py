from rsecampaign.campaigns import people
from rsecampaign.campaigns.texts import version_of
from rsecampaign.dashboard.home_cards import PROMPTED_AT_ONCE
from sheets.rocketship.models import Hero
from tests.support.dates import in_days
from tests.support.queries import queries
from tests.support.table import new_campaign


def write(table, number, field, text):
    table.referee.taps("save-recap", number, field, text=text, version=version_of(""))


def test_the_next_night_is_in_the_readers_zone(each_table):
    table = each_table
    assert "To be announced" in table.ann.reads("home")
    table.referee.taps("set-night", at=in_days(3), place="<The pub>")
    table.ann.client.cookies["zone"] = "Asia/Kolkata"
    page = table.ann.reads("home")
    for words in (", 00:30", "Asia/Kolkata time", "&lt;The pub&gt;"):
        assert words in page


def test_the_last_recap_holds_nothing_secret(table):
    table.write_page("The Black Baron", hidden=True)
    table.play_session()
    table.play_session()
    write(table, 1, "text", "They met **[[The Black Baron|a stranger]]** <i>. " + "More. " * 99)
    write(table, 1, "secret", "He is the villain.")
    write(table, 3, "text", "The moon will fall.")
    for person in (table.ann, table.referee):
        page = person.reads("home")
        assert "They met a stranger &lt;i&gt;." in page
        assert page.count("More.") < 40
        assert not any(secret in page for secret in ("Baron", "villain", "moon"))


def test_what_awaits_is_each_persons_own(table):
    Hero.objects.filter(pk=table.joe).update(sessions_credit=5)
    table.referee.taps("propose-dates", at=[in_days(3), in_days(4)])
    table.bob.presses("Yes")
    table.referee.taps(
        "rocketship:call", who=table.joe, roll="stat.will", difficulty=4, seen="roller"
    )
    table.referee.taps("send-words", to=table.ann.member_id, text="You are being followed.")
    ann, bob = table.ann.reads("home"), table.bob.reads("home")
    for errand in ("2 dates to answer", "Your move: the call for Will", "Joe has earned level 2"):
        assert errand in ann
        assert errand not in bob
    assert "1 unread message" in ann
    assert "unread" not in bob
    assert "1 date to answer" in bob
    assert "Choose a date" in table.referee.reads("home")


def test_the_queries_stop_growing_with_campaigns(table):
    Hero.objects.filter(pk=table.joe).update(sessions_credit=5)
    counts = []
    for number in range(PROMPTED_AT_ONCE + 2):
        campaign = new_campaign(table.referee, f"Campaign {number}")
        people.join(campaign.invitation, user=table.ann.user)
        table.referee.taps("propose-dates", at=in_days(3))
        table.ann.get("home")
        counts.append(queries(lambda: table.ann.get("home")))
    assert counts == [15, 20, 22, 22, 22]
    assert table.ann.url("awaiting") in table.ann.reads("home")
    assert "Joe has earned level 2" in table.ann.reads("awaiting")
