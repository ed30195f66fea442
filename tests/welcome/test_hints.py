from rsecampaign.accounts.hints import MOST_HINTS
from rsecampaign.accounts.models import User
from tests.support.markup import Html, words
from tests.support.queries import queries
from tests.support.table import Person, Table

PISTOLS = {"roll": "skill.pistols"}


def hints(person, route, *args, **query):
    """The first word of each hint on a page, and the address that dismisses it."""
    found = Html(person.reads(route, *args, **query)).css("[role=note][aria-label=Hint]")
    return {
        words(one).split()[0]: one.css_first("[hx-post]").attributes["hx-post"] for one in found
    }


def test_a_hint_stays_dismissed_for_that_person_on_any_device(table):
    shown = hints(table.ann, "roll_tray", table.joe, **PISTOLS)
    assert list(shown) == ["Psyche", "Edge"]
    assert list(hints(table.ann, "sheet", table.joe)) == ["Psyche"]
    table.ann.taps(shown["Psyche"])
    tablet = Person(user=table.ann.user, campaign=table.campaign)
    assert list(hints(tablet, "roll_tray", table.joe, **PISTOLS)) == ["Edge"]
    assert not hints(tablet, "sheet", table.joe)
    assert len(hints(table.bob, "roll_tray", table.sam, **PISTOLS)) == 2
    assert table.ann.get("download-account").json()["account"]["hints_read"] == ["psyche"]
    table.ann.taps("show-hints")
    assert hints(tablet, "roll_tray", table.joe, **PISTOLS) == shown


def test_hints_cost_no_query(table):
    def tray():
        return table.ann.get("roll_tray", table.joe, **PISTOLS)

    shown, before = hints(table.ann, "roll_tray", table.joe, **PISTOLS), queries(tray)
    for address in shown.values():
        table.ann.taps(address)
    assert queries(tray) == before


def test_a_renegade_is_told_of_keys(db):
    table = Table("lead-or-gold")
    fighter = table.campaign.characters.get(pk=table.joe).fighter
    (address,) = hints(table.ann, "roll_tray", fighter).values()
    assert address == table.ann.url("dismiss-hint", "keys")


def test_what_is_remembered_is_bounded(table):
    User.objects.update(hints_read=[f"hint-{n}" for n in range(MOST_HINTS)])
    for _ in range(2):
        table.ann.taps("dismiss-hint", "edge")
    table.ann.is_refused("dismiss-hint", "x" * 41, status_code=404)
    table.ann.user.refresh_from_db()
    assert table.ann.user.hints_read[-2:] == [f"hint-{MOST_HINTS - 1}", "edge"]
    assert len(table.ann.user.hints_read) == MOST_HINTS
