"""Earlier versions of texts: how saves are gathered, and who reads them."""

from django.utils import timezone

from rsecampaign.campaigns import versions
from rsecampaign.campaigns.models import TextVersion
from rsecampaign.story.models import Note, Page, Recap
from tests.support.story import retype

LONG = "zqx, in a paragraph that is long enough to be missed if it goes."


def kept():
    return list(TextVersion.objects.order_by("pk").values_list("text", flat=True))


def later():
    TextVersion.objects.update(open_until=timezone.now())


def offered(person, *place):
    return [one.text for one in person.get("versions", *place).context["versions"]]


def write(person, page, *texts, field="text"):
    was = getattr(Page.objects.get(pk=page.pk), field)
    retype(person, "save-page-text", page, field, was=was, now=texts)


def test_saves_are_gathered_until_time_passes_the_writer_changes_or_much_is_cut(table):
    table.ann.taps("new-page", kind="place", title="Io", hidden="no")
    page = Page.objects.get()
    write(table.ann, page, "H", "Hto", "Hot")
    later()
    write(table.ann, page, "Hot.")
    write(table.referee, page, "Cold.")
    write(table.ann, page, LONG, "", "Oops")
    assert kept() == ["Hot", "Hot.", "Cold.", LONG, "Oops"]
    assert offered(table.ann, "page", page, "text") == [LONG, "Cold.", "Hot.", "Hot"]


def test_only_the_latest_are_kept(table, monkeypatch):
    monkeypatch.setattr(versions, "MOST_VERSIONS", 3)
    page = table.write_page("Lil")
    for text in "abcde":
        write(table.referee, page, text)
        later()
    assert kept() == ["c", "d", "e"]


def test_restoring_keeps_what_it_replaces(each_table):
    table = each_table
    for text, was in [("First", ""), ("Second", "First")]:
        later()
        retype(table.ann, "save-text", table.joe, "notes", was=was, now=text)
    address = table.ann.url("restore-version", TextVersion.objects.get(text="First"))
    assert address in table.ann.reads("versions", "character", table.joe, "notes")
    table.ann.taps(address)
    assert table.campaign.characters.get(pk=table.joe).notes == "First"
    assert offered(table.ann, "character", table.joe, "notes") == ["Second"]
    assert table.bob.get("versions", "character", table.joe, "notes").status_code == 404
    table.referee.taps("hand-over", table.joe, player=table.bob.member.pk)
    assert offered(table.bob, "character", table.joe, "notes") == []


def test_players_never_get_what_was_written_while_hidden(table):
    page = table.write_page("Lil", hidden=True, text="zqx", secret="zqx")
    write(table.referee, page, "A singer")
    table.referee.taps("set-page-hidden", page, on="no")
    for text in ("A singer.", "A fine singer."):
        write(table.referee, page, text)
        later()
    assert offered(table.ann, "page", page, "text") == ["A singer."]
    assert offered(table.referee, "page", page, "text") == ["A singer.", "A singer"]
    hidden = TextVersion.objects.get(text="A singer").pk
    assert table.ann.get("versions", "page", page, "text", version=hidden).status_code == 404
    table.referee.taps("set-secret-out", page, on="yes")
    assert table.ann.get("versions", "page", page, "secret").status_code == 404
    table.referee.taps("hide-version", TextVersion.objects.get(text="A singer."))
    assert offered(table.ann, "page", page, "text") == []


def test_slips_and_texts_of_unknown_age_stay_with_the_referees(table):
    page = table.write_page("Lil")
    Page.objects.update(text="zqx, from an earlier release")
    write(table.referee, page, LONG, "A singer.")
    assert offered(table.ann, "page", page, "text") == []
    assert offered(table.referee, "page", page, "text") == [LONG, "zqx, from an earlier release"]


def test_recaps_before_their_session_and_other_players_notes_are_withheld(table):
    retype(table.referee, "save-recap", 1, "text", was="", now="zqx")
    recap = Recap.objects.get()
    assert table.ann.get("versions", "recap", recap, "text").status_code == 404
    table.referee.taps("start-session", 1)
    retype(table.referee, "save-recap", 1, "text", was="zqx", now="They won.")
    assert offered(table.ann, "recap", recap, "text") == []
    retype(table.ann, "save-note", 1, was="", now=[LONG, "Fit to share."])
    table.ann.taps("share-note", 1, on="yes")
    assert offered(table.ann, "note", Note.objects.get(), "text") == [LONG]
    assert table.bob.get("versions", "note", Note.objects.get(), "text").status_code == 404
    table.bob.is_refused("restore-version", TextVersion.objects.get(text=LONG), status_code=404)


def test_a_version_shows_a_link_by_its_label_alone(table):
    table.write_page("zqx", hidden=True)
    page = table.write_page("Lil", text="Knows [[zqx|a stranger]].")
    later()
    write(table.referee, page, "Knows nobody.")
    tray = table.ann.reads("versions", "page", page, "text")
    assert "a stranger" in tray
    assert "zqx" not in tray
