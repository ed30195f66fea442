"""What players add to the story, and what that must never tell them."""

from rsecampaign.campaigns.people import delete_account
from rsecampaign.campaigns.texts import version_of
from rsecampaign.story.actions import pages
from rsecampaign.story.models import LooseEnd, PageNote
from tests.support.story import BLANK, retype, tags_of
from tests.support.streams import Stream


def add_page(person, title, kind="person", **texts):
    person.taps("new-page", kind=kind, title=title, hidden="no")
    page = person.campaign.pages.latest("pk")
    for field, text in texts.items():
        person.taps("save-page-text", page, field, text=text, version=BLANK)
    return page


def links_in(person, page):
    words = person.reads("page", page).partition('id="public-words"')[2].partition("</div>")[0]
    return [link["href"] for tag, link in tags_of(words) if tag == "a"]


def test_a_player_adds_a_page_that_a_referee_edits_and_hides(each_table):
    table = each_table
    page = add_page(table.ann, "Mackie", text="Sells air.")
    assert "Sells air." in table.bob.reads("page", page)
    assert "Added by <bdi>Ann" in table.bob.reads("page", page)
    assert "Fights like" not in table.ann.reads("new-page-tray", kind="person")
    retype(table.referee, "save-page-text", page, "text", was="Sells air.", now="Sold air.")
    table.ann.is_refused("save-page-text", page, "secret", text="x", version=BLANK, status_code=403)
    table.referee.taps("set-page-hidden", page, on="yes")
    table.ann.is_refused("save-page-text", page, "text", text="x", version=BLANK, status_code=404)


def test_a_player_can_undo_their_page(table):
    page = add_page(table.ann, "Mackie")
    table.ann.taps("undo", table.number)
    assert table.bob.get("page", page).status_code == 404


def test_a_player_adds_only_plain_people_and_places_up_to_a_limit(table, monkeypatch):
    for asked in [{"kind": "serial"}, {"hidden": "yes"}, {"template": "warlord"}, {"session": 1}]:
        form = {"kind": "person", "title": "Zed", "hidden": "no"} | asked
        table.ann.is_refused("new-page", status_code=403, **form)
    monkeypatch.setattr(pages, "MOST_BY_A_PLAYER", 1)
    add_page(table.ann, "Ceres", "place")
    assert "can add 1" in table.ann.is_refused("new-page", kind="place", title="Io", hidden="no")


def test_a_clash_of_names_tells_a_player_nothing(table):
    hidden = [table.write_page(name, hidden=True) for name in ("Mar'don", "Stealth")]
    lil = table.write_page("Lil", text="[[Mar'don|A stranger]] and [[Stealth|a ship]].")
    own = add_page(table.ann, "MAR’DON")
    free = add_page(table.ann, "Nobody")
    # The referee's labels lead neither to her page nor to the rule of that name.
    assert links_in(table.ann, lil) == []
    assert "Mentioned in" not in table.ann.reads("page", own)
    assert links_in(table.referee, lil) == [page.get_absolute_url() for page in hidden]
    assert "A hidden page" in table.referee.reads("page", own)
    assert "hidden page" not in table.ann.reads("page", own)
    # Her own links work alike for a name that is taken and for one that is not.
    diary = add_page(table.ann, "Diary", text="[[Mar'don|He]], [[Nobody|she]], [[Mar'don]]")
    assert links_in(table.ann, diary) == [page.get_absolute_url() for page in (own, free, own)]


def test_a_note_is_shared_private_or_hidden(each_table):
    table, note = each_table, (each_table.write_page("Lil"), each_table.ann.member)

    def readers():
        people = {"ann": table.ann, "bob": table.bob, "rae": table.referee}
        on_page = {who for who, one in people.items() if "zqx" in one.reads("page", note[0])}
        found = {who for who, one in people.items() if "spy" in one.reads("search", q="zqx")}
        assert found == on_page
        return on_page

    table.ann.taps("save-page-note", *note, text="zqx spy", version=BLANK)
    assert readers() == {"ann", "bob", "rae"}
    stream = Stream(table.bob, "page", note[0])
    table.ann.taps("share-page-note", note[0], on="no")
    assert readers() == {"ann", "rae"}
    assert "zqx" not in stream.read()
    table.referee.taps("set-page-note-hidden", *note, on="yes")
    assert readers() == {"rae"}
    assert "hidden" in table.ann.is_refused("save-page-note", *note, text="", status_code=403)
    table.referee.taps("undo", table.number)
    assert readers() == {"ann", "rae"}


def test_a_loose_end_is_reworded_by_its_author_and_hidden_by_a_referee(table):
    serial = table.write_page("Mutiny", "serial")
    table.ann.taps("add-loose-end", serial, text="Who?", hidden="no")
    end = LooseEnd.objects.get()
    table.ann.taps("edit-loose-end", end, text="Whose rifles?", hidden="no")
    assert "Whose rifles?" in table.bob.reads("story")
    table.referee.taps("edit-loose-end", end, text="zqx rifles", hidden="yes")
    assert "zqx" not in table.ann.reads("story") + table.ann.reads("download-account")
    assert table.ann.get("edit-loose-end-tray", end).status_code == 404


def test_switching_it_off_keeps_what_was_written(table):
    serial, ann = table.write_page("Mutiny", "serial"), table.ann
    page = add_page(ann, "Mackie")
    ann.taps("save-page-note", page, ann.member, text="A spy?", version=BLANK)
    table.referee.taps("set-players-write", on="no")
    for route, args, form in [
        ("new-page", (), {"kind": "place", "title": "Io", "hidden": "no"}),
        ("save-page-text", (page, "text"), {"text": "x", "version": BLANK}),
        ("save-page-note", (page, ann.member), {"text": "x", "version": version_of("A spy?")}),
        ("add-loose-end", (serial,), {"text": "Who?", "hidden": "no"}),
    ]:
        assert "only referees" in ann.is_refused(route, *args, status_code=403, **form)
    assert "A spy?" in table.bob.reads("page", page)
    assert "data-text" not in ann.reads("page", page)


def test_an_account_downloads_its_writing_and_erases_its_drafts(table):
    ann, member = table.ann, table.ann.member
    page, other = add_page(ann, "Mackie", text="Sells air."), table.write_page("Lil")
    ann.taps("set-starred", 1, on="yes")
    for where, text in [(page, "Shared"), (other, "Private")]:
        ann.taps("save-page-note", where, member, text=text, version=BLANK)
    ann.taps("share-page-note", other, on="no")
    (held,) = ann.get("download-account").json()["memberships"]
    assert (
        [one["text"] for one in held["pages"] + held["page_notes"]]
        == [one["text"] for one in held["versions"]]
        == ["Sells air.", "Shared", "Private"]
    )
    assert [one["number"] for one in held["highlights"]] == [1]
    delete_account(ann.user)
    assert [note.text for note in PageNote.objects.all()] == ["Shared"]
    assert not table.campaign.text_versions.exists()
    assert "Sells air." in table.bob.reads("page", page)
