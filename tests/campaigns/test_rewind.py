import pytest

from rsecampaign.campaigns import rewind
from rsecampaign.campaigns.models import Campaign, Entry, Kind, UndoBy
from tests.support.fights import Brawl
from tests.support.homebrew import adopt, upload
from tests.support.samples import BOOK
from tests.support.snapshots import snapshot
from tests.support.transfer import download, import_campaign


def play():
    return snapshot("rocketship", "sheets", "rocketship_ships", leave_out=["Draft"])


def test_a_round_is_put_back_with_the_die_that_was_given(table):
    sarge = table.recruit(table.ann, "Sarge", level=3)
    brawl = Brawl(table, 3, who=[sarge, table.sam])
    brawl.next_round()
    before, first = play(), table.number + 1
    brawl.shoot("Sam", "Thug 1", by=table.bob)
    brawl.step("lock")
    table.ann.taps("shtick", sarge, shtick="combat-leader", ally=table.sam)
    table.ann.taps("spend", table.joe, kind="logic")
    brawl.step("everyone")
    tray = table.referee.reads("rocketship:rewind_tray")
    assert table.referee.url("rewind", first) in tray
    assert "Combat Leader" in tray
    table.referee.taps("rewind", first)
    assert play() == before


def test_it_crosses_undos_and_other_rewinds(table):
    moments = {}
    for step in ("spend", "spend", "undo", "spend", "rewind", "spend"):
        moments[table.number + 1] = play()
        if step == "spend":
            table.ann.taps("spend", table.joe, kind="aggression")
        else:
            table.referee.taps(step, table.number if step == "undo" else min(moments))
    for number in (*reversed(moments), *moments):
        table.referee.taps("rewind", number)
        assert play() == moments[number]
        table.bob.taps("life", table.sam, change="damage", amount=1)


def test_what_went_with_an_undone_row_stays_gone_before_that_row_was_made(table):
    before = play()
    table.referee.taps("rocketship:call", who=table.joe, roll="stat.will", difficulty=4)
    called = table.number
    table.referee.taps("undo", called)
    table.referee.taps("rewind", called)
    assert play() == before


def test_it_says_what_stays_and_leaves_it(each_table):
    table, rae = each_table, each_table.referee
    rae.taps("start-session", 1)
    first = table.number
    cleo = table.seat("Cleo")
    kit = table.recruit(cleo, "Kit")
    taken, left = rae.reads("rewind-tray", first).split("This stays")
    assert ("Session 1" in taken, "Cleo joins" in left, "Kit" in left) == (True, True, True)
    rae.taps("rewind", first)
    assert not table.campaign.sessions.exists()
    assert cleo.member.characters.get().pk == kit


def test_a_list_that_is_out_of_date_is_refused(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    seen = table.number
    table.bob.taps("spend", table.sam, kind="aggression")
    assert "More has happened" in table.referee.is_refused("rewind", seen, through=seen)
    table.referee.taps("rewind", seen, through=table.number)
    assert table.left(table.joe) == table.left(table.sam)


def test_players_read_nothing_of_a_secret_that_is_rewound(table):
    table.bob.taps("roll", table.sam, roll="stat.guile", seen="roller")
    secret = table.number
    table.bob.taps("spend", table.sam, kind="logic")
    table.referee.taps("rewind", secret)
    assert "1 entry taken back" in table.last.text
    assert "Guile (" not in table.ann.reads("log")


def test_it_reaches_its_stated_limit_and_no_further(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    first, last = table.number, table.number + rewind.LONGEST_REWIND - 1
    filler = {
        "campaign": table.campaign,
        "actor": table.ann.member,
        "kind": Kind.TEXT,
        "undo_by": UndoBy.NOBODY,
    }
    Entry.objects.bulk_create(Entry(number=n + 1, key=n, **filler) for n in range(first, last))
    Campaign.objects.filter(pk=table.campaign.pk).update(last_number=last)
    assert "1,000 entries at most" in table.referee.is_refused("rewind", first - 1)
    table.referee.taps("rewind", first)
    assert table.left(table.joe) == table.left(table.sam)


def test_it_stops_at_an_adoption_that_ended_undo(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    first = table.number
    revolver = BOOK.equipment["revolver"].model_dump(mode="json")
    upload(table.referee, equipment=[revolver | {"multiplier": 4}])
    adopt(table.referee)
    assert "adopted changed rules" in table.referee.is_refused("rewind", first)


def test_it_stops_at_an_import(table):
    table.ann.taps("spend", table.joe, kind="aggression")
    first, rae = table.number, table.referee
    import_campaign(rae, download(rae, "export-campaign"))
    rae.campaign = Campaign.objects.latest("pk")
    assert "stops at the import" in rae.is_refused("rewind", first)


@pytest.mark.parametrize(("who", "status"), [("ann", 403), ("referee", 204)])
def test_only_a_referee_takes_back_a_bid(table, who, status):
    brawl = Brawl(table)
    brawl.shoot("Joe", "Thug 1", by=table.ann)
    table.ann.presses("Raise to edge 1")
    assert getattr(table, who).post("undo", table.number).status_code == status
