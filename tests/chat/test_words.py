from datetime import timedelta

import pytest
from django.db.models import F

from rsecampaign.campaigns import people
from rsecampaign.campaigns.models import TelevisionLink
from rsecampaign.chat.actions import LONGEST, MOST_A_MINUTE
from tests.support.streams import Stream


def says(person, text, to="table", **fields):
    return int(person.taps("send-words", to=to, text=text, **fields)["X-Entry"])


def unread(person):
    return person.get("unread-words").json()["unread"]


def everything_for(person):
    pages = [person.reads(route) for route in ("party", "log", "words-tray", "download-account")]
    return "".join([*pages, person.reads("search", q="plum"), Stream(person, "party").read()])


def television(table):
    token = TelevisionLink.objects.get_or_create(campaign=table.campaign)[0].token
    return table.visitor.reads("television", token)


def test_a_line_reaches_everyone_as_text(each_table):
    table = each_table
    says(table.ann, "  <b>Ahoy</b>\r\nthere ", voice=f"character:{table.joe}")
    assert (table.last.kind, table.last.text) == ("speech", "Joe: <b>Ahoy</b> there")
    for html in (table.bob.reads("party"), table.referee.reads("words-tray"), television(table)):
        assert '<q dir="auto">&lt;b&gt;Ahoy&lt;/b&gt; there</q>' in html
    says(table.ann, "Pizza?")
    assert (table.last.kind, table.last.text) == ("remark", "Ann: Pizza?")


def test_a_voice_is_ones_own_character_or_for_a_referee_one_of_the_revealed_cast(table):
    lil, spy = table.write_page("Lil"), table.write_page("The Spy", hidden=True)
    says(table.referee, "Darling", voice=f"page:{lil.pk}")
    assert table.last.text == "Lil: Darling"
    assert "The Spy" not in table.referee.reads("words-tray")
    for person, voice in [
        (table.referee, f"page:{spy.pk}"),
        (table.ann, f"page:{lil.pk}"),
        (table.ann, f"character:{table.sam}"),
    ]:
        assert "Speak as" in person.is_refused("send-words", to="table", text="Hi", voice=voice)


def test_a_note_either_way_is_nothing_to_other_players_and_the_television(each_table):
    table = each_table
    says(table.ann, "plum brandy", to="referees")
    number = says(table.referee, "plum duff", to=table.ann.member_id)
    for person in (table.ann, table.referee):
        for html in (person.reads("party"), person.reads("search", q="PLUM")):
            assert "brandy" in html
            assert "duff" in html
    assert table.ann.get("download-account").json()["memberships"][0]["notes_received"]
    for html in (everything_for(table.bob), television(table)):
        assert not any(sign in html for sign in ("brandy", "duff", "note-entry"))
    assert unread(table.bob) == []
    table.bob.is_refused("take-back-words", number, status_code=404)
    table.ann.is_refused("reveal", number)


def test_a_note_reaches_an_open_page(table):
    stream = Stream(table.ann, "party")
    says(table.referee, "Behind you", to=table.ann.member_id)
    assert "Behind you" in stream.read()


@pytest.mark.parametrize("to", ["", "everyone"])
def test_words_with_no_address_are_never_said_aloud(table, to):
    assert table.ann.is_refused("send-words", to=to, text="Psst").startswith("To:")


def test_length_and_rate_are_limited(table):
    assert str(LONGEST) in table.ann.is_refused("send-words", to="table", text="é" * (LONGEST + 1))
    assert f'data-longest="{LONGEST}"' in table.ann.reads("words-tray")
    for _ in range(MOST_A_MINUTE):
        says(table.ann, "é" * LONGEST)
    answer = table.ann.post("send-words", to="referees", text="More")
    assert (answer.status_code, 0 < int(answer["Retry-After"]) <= 60) == (429, True)
    says(table.bob, "Hush")
    table.campaign.entries.update(created_at=F("created_at") - timedelta(minutes=1))
    says(table.ann, "More")


def test_words_are_unread_until_read_and_reading_is_no_tap(table):
    first, second = says(table.bob, "One"), says(table.referee, "Two", to=table.ann.member_id)
    own = says(table.ann, "Three")
    assert f'data-unread="{first} {second}"' in table.ann.reads("party")
    assert unread(table.referee) == [first, own]
    assert unread(table.seat("Cy")) == []
    number = table.number
    assert table.ann.taps("read-words", through=first).json()["unread"] == [second]
    table.ann.taps("read-words", through=10**9)
    assert (unread(table.ann), table.number) == ([], number)
    later = says(table.bob, "Four")
    table.ann.taps("read-words", through=first)
    assert unread(table.ann) == [later]


def test_words_block_no_undo_and_outlast_a_rewind(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    spent = table.number
    assert "X-Undo" not in table.ann.taps("send-words", to="table", text="Oops")
    table.ann.taps("undo", spent)
    table.ann.taps("spend", table.joe, kind="logic")
    seen = table.number
    says(table.bob, "Wait")
    table.referee.taps("rewind", spent + 1, through=seen)
    assert "Oops" not in table.last.referee_text + table.last.text
    assert (
        list(table.campaign.entries.filter(kind="remark").values_list("undone_at")) == [(None,)] * 2
    )


def test_what_is_taken_back_is_erased(table):
    number = says(table.ann, "plum foolish")
    table.bob.taps("set-starred", number, on="yes")
    assert "foolish" in everything_for(table.bob)
    table.ann.taps("take-back-words", number)
    assert not table.campaign.entries.filter(text__contains="foolish").exists()
    assert "foolish" not in everything_for(table.bob) + everything_for(table.referee)
    assert unread(table.bob) == []


def test_deleting_an_account_erases_its_notes_and_leaves_its_lines(table):
    says(table.ann, "Aloud")
    says(table.ann, "Whispered", to="referees")
    says(table.referee, "Answered", to=table.ann.member_id)
    download = table.ann.reads("download-account")
    assert all(word in download for word in ("Aloud", "Whispered", "Answered"))
    people.delete_account(table.ann.user)
    kept = table.campaign.entries.filter(kind__in=("remark", "note")).order_by("number")
    assert [entry.text for entry in kept] == ["Ann: Aloud", "", "Rae to Ann: Answered"]
