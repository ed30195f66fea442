"""Highlights, credits and the book."""

from rsecampaign.campaigns.models import Kind, SeenBy
from rsecampaign.campaigns.taps import tapping
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.rules.dice import Die, ShownRoll
from rsecampaign.rules.lead_or_gold import GAME
from rsecampaign.story.highlights import Throw, throws
from tests.support.queries import queries
from tests.support.story import BLANK
from tests.support.streams import Stream


def roll(table, text, faces, seen_by=SeenBy.TABLE):
    dice = tuple(Die("skill", 4, int(face)) for face in faces)
    shown = ShownRoll(dice, "Thrown", success=sum(die.hit for die in dice) > 1)
    with tapping(table.ann.member) as tap:
        about = table.campaign.characters.filter(pk=table.joe)
        tap.log(Kind.ROLL, text, rolls=[shown], seen_by=seen_by, about=about)
    return table.number


def texts(entries):
    return [entry.text for entry in entries]


def episodes(table):
    return [list(serial.episodes) for serial in Chronicle(table.campaign, referee=False).serials]


def test_plain_dice_and_the_other_sides_are_not_counted():
    kinds = {"gold": 4, "gold-coin": 4, "lead-card": 4, "d6": 1}
    dice = [{"kind": kind, "target": least, "hit": kind != "gold"} for kind, least in kinds.items()]
    assert throws(GAME, [(7, [{"dice": dice, "success": False}])]) == [Throw(7, 1, 1, False)]


def test_a_highlight_keeps_its_entrys_secrecy(each_table):
    table = each_table
    table.referee.taps("start-session", 1)
    plain, secret = roll(table, "Plain", "1"), roll(table, "Sly", "1", SeenBy.ROLLER)
    roll(table, "Dull", "1")
    stream = Stream(table.bob, "log", kind="highlights")
    for number in (plain, secret):
        table.ann.taps("set-starred", number, on="yes")
    assert "Plain" in (update := stream.read())
    assert "Sly" not in update
    for person, seen in [(table.bob, ["Plain"]), (table.ann, ["Plain", "Sly"])]:
        assert texts(person.get("log", kind="highlights").context["entries"]) == seen[::-1]
        assert [one.entry.text for one in person.get("session", 1).context["highlights"]] == seen
    assert "Ann starred" in table.bob.is_refused("set-starred", plain, on="no")
    table.referee.taps("set-starred", plain, on="no")
    assert not table.bob.get("log", kind="highlights").context["entries"]


def test_a_serials_credits_come_from_its_own_open_and_standing_lines(each_table):
    table, rae = each_table, each_table.referee
    serial = table.write_page("Mutiny", "serial")
    villain = table.write_page("zqx-villain", hidden=True)
    rae.taps("set-plan", serial, opens_with=1, villain=villain.pk)
    assert "no episodes" in rae.is_refused("conclude-serial", serial)
    rae.taps("start-session", 1)
    for text, faces in [("Good", "661"), ("Best", "666"), ("Worst", "111"), ("Middling", "61")]:
        roll(table, text, faces)
    rae.taps("set-starred", table.number, on="yes")
    rae.taps("set-starred", roll(table, "zqx-secret", "66666", SeenBy.REFEREES), on="yes")
    rae.taps("set-starred", undone := roll(table, "Undone", "11111"), on="yes")
    rae.taps("undo", undone)
    rae.taps("end-session", 1, **{f"fate-{table.sam}": "died"})
    assert table.ann.get("serial-credits", serial).status_code == 404
    rae.taps("conclude-serial", serial, last_words="So long.")
    rae.taps("start-session", 2)
    roll(table, "Later", "666666")
    answer = rae.get("serial-credits", serial)
    credits = answer.context["credits"]
    assert [texts(one) for one in (credits.best, credits.worst, credits.highlights)] == [
        ["Best", "Good"],
        ["Worst"],
        ["Middling"],
    ]
    assert [(role.character.name, role.episodes) for role in credits.honored] == [("Joe", 1)]
    assert [(role.character.name, role.fell_in.number) for role in credits.fallen] == [("Sam", 1)]
    assert "zqx" not in answer.text + rae.reads("book")
    assert "Last words" in table.bob.reads("search", q="long so")


def test_a_concluded_serial_keeps_its_finale_and_takes_no_more(table):
    rae, first = table.referee, table.write_page("Mutiny", "serial")
    rae.taps("start-session", 1)
    rae.taps("conclude-serial", first)
    assert len(rae.get("serial-credits", first).context["credits"].honored) == 2
    rae.taps("end-session", 1)
    rae.taps("start-session", 2)
    assert episodes(table) == [[1]]
    rae.taps("reopen-serial", first)
    assert episodes(table) == [[1, 2]]
    rae.taps("conclude-serial", first)
    table.write_page("Convoy", "serial")
    assert episodes(table) == [[1, 2], []]


def test_a_concluded_campaign_is_a_book_until_it_is_reopened(each_table):
    table, rae = each_table, each_table.referee
    assert "No session" in rae.is_refused("conclude")
    rae.taps("start-session", 1)
    assert "End session 1 first" in rae.is_refused("conclude")
    rae.taps("end-session", 1)
    table.write_page("Mutiny", "serial")
    table.play_session()
    for number, field in [(1, "text"), (2, "text"), (2, "secret")]:
        rae.taps("save-recap", number, field, text=f"{field}-{number}", version=BLANK)
    rae.taps("conclude", last_words="Farewell.")
    ending, book = table.number, table.ann.reads("book")
    assert book.index("text-1") < book.index("text-2") < book.index("Farewell.")
    assert "secret-2" not in rae.reads("book")
    assert table.ann.url("book") in table.ann.reads("home")
    assert table.ann.get("page-of-entry", ending)["HX-Redirect"] == table.ann.url("book")
    assert "reopen it" in rae.is_refused("start-session", 3)
    rae.taps("undo", ending)
    assert table.ann.get("credits").status_code == 404
    rae.taps("conclude")
    rae.taps("reopen")
    rae.taps("start-session", 3)
    assert table.ann.url("book") not in table.ann.reads("home")


def test_the_books_queries_do_not_grow(table):
    counts = []
    for number in range(1, 4):
        serial = table.write_page(f"Serial {number}", "serial", text="[[Joe]] [[Stealth]]")
        table.recruit(table.seat(f"Player {number}"), f"Hero {number}")
        table.referee.taps("start-session", number)
        table.write_page(f"Map {number}", "handout")
        table.ann.taps("save-note", number, text="A clue", version=BLANK)
        table.ann.taps("share-note", number, on="yes")
        table.ann.taps("add-loose-end", serial, text="Who?", hidden="no")
        table.ann.taps("set-starred", roll(table, "Good", "666"), on="yes")
        table.referee.taps("end-session", number)
        table.referee.taps("conclude-serial", serial)
        table.referee.taps("conclude")
        table.ann.reads("book")
        counts.append([queries(lambda at=at: table.ann.get(at)) for at in ("book", "credits")])
        table.referee.taps("reopen")
    assert counts == [[22, 18]] * 3


def test_the_feed_stars_an_entry_and_shows_everyone(table):
    number, stream = roll(table, "Good", "666"), Stream(table.bob, "party")
    assert table.ann.url("set-starred", number) in table.ann.reads("party")
    assert 'aria-pressed="true"' not in stream.read()
    table.ann.taps("set-starred", number, on="yes")
    assert 'aria-pressed="true"' in stream.read()
