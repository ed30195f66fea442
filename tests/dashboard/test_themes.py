"""Shared pages wear the campaign's own game."""

from rsecampaign.rules import lead_or_gold, rocketship
from tests.support.table import Person, Table

MARKS = {
    rocketship.GAME: ["Rocketship Empires", "art/poster", "art/mark"],
    lead_or_gold.GAME: ["Lead or Gold", "art/lead-or-gold", "art/compass", "parchment"],
}


def worn(page):
    return {game: marks for game in MARKS if (marks := [m for m in MARKS[game] if m in page])}


def test_an_invitation_and_the_pages_after_it_are_the_games_own(each_table):
    game, visitor = each_table.campaign.game, Person()
    visitor.client.defaults.clear()
    assert worn(visitor.reads("join", each_table.campaign.invitation.token)) == {game: MARKS[game]}
    assert worn(visitor.reads("sign-in")) == {game: MARKS[game]}
    assert worn(visitor.get("join", "no-such-token").text) == {game: MARKS[game]}


def test_an_unknown_game_in_the_cookie_is_ignored(table):
    table.visitor.client.cookies["game"] = "../chess"
    assert worn(table.visitor.reads("sign-in")).keys() == {rocketship.GAME}


def test_lead_or_gold_ends_and_corrects_a_session_in_its_own_words(db):
    rae = Table(lead_or_gold.GAME).referee
    rae.taps("start-session", 1)
    ending = rae.reads("end-session-tray", 1) + rae.reads("settle-session-tray", 1)
    rae.taps("end-session", 1)
    correcting = rae.reads("correct-session-tray", 1)
    assert "who sailed tonight" in ending
    assert "only the record" in correcting
    assert [
        word for word in ("point", "end-of-night", "level") if word in ending + correcting
    ] == []
