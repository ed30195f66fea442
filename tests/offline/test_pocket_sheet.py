import re

from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.campaigns.texts import version_of
from tests.support.markup import Html, words
from tests.support.samples import picture
from tests.support.table import Table


def write(table, field, text):
    table.ann.taps("save-text", table.joe, field, text=text, version=version_of(""))


def test_it_is_one_file_that_refers_to_nothing(each_table):
    table = each_table
    table.ann.taps("upload-portrait", table.joe, portrait=SimpleUploadedFile("me.png", picture()))
    response = table.ann.get("pocket-sheet", table.joe)
    assert response["Content-Disposition"] == 'attachment; filename="joe.html"'
    page = Html(response.text)
    assert not page.css("script, link, form, [href]")
    assert [one.attributes["src"][:16] for one in page.css("[src]")] == ["data:image/webp;"]
    assert set(re.findall(r"url\((.{6})", response.text)) == {'"data:'}
    assert len(response.content) < 200_000


def test_notes_go_only_to_those_who_may_read_them_and_text_stays_text(each_table):
    table = each_table
    write(table, "notes", "I am the spy")
    write(table, "background", "<script>Born in 火星</script>")
    for person, reads_notes in ((table.ann, True), (table.referee, True), (table.bob, False)):
        html = person.reads("pocket-sheet", table.joe)
        assert ("I am the spy" in html) == reads_notes
        assert "<script>Born in 火星</script>" in words(Html(html).css_first("main"))


def test_a_hero_is_whole(table):
    for kind in ("soldier", "flying-ace", "psi-witch"):
        hero_id = table.recruit(table.ann, kind, 5, kind)
        table.ann.taps("life", hero_id, change="damage", amount=3)
        hero = table.hero(hero_id)
        page = Html(table.ann.reads("pocket-sheet", hero_id)).css_first("main")
        sheet, text = hero.sheet, words(page)
        for one in (*sheet.shticks, *(item.equipment for item in hero.items.all())):
            assert one.name in text
            assert hero.book.words_for(one) in text
        assert all(hero.book.skills[skill].label in text for skill in sheet.ranks)
        assert all(card.best.words in text for card in sheet.studies.cards)
        assert all(rung.text in text for one, _ in sheet.studies.talents for rung in one.rungs)
        assert page.css_first("input").attributes["value"] == str(sheet.life_max.value - 3)


def test_a_renegade_is_whole(db):
    table = Table("lead-or-gold")
    fighter = table.campaign.characters.get(pk=table.joe).fighter
    crossed = fighter.cultural_virtues[0]
    table.ann.taps("cross", fighter, value=crossed, on="yes")
    page = Html(table.ann.reads("pocket-sheet", table.joe)).css_first("main")
    names = [*fighter.cultural_virtues, *fighter.personal_virtues, *fighter.standing.values.flaws]
    assert [words(one) for one in page.css(".value b")] == names
    assert [words(one) for one in page.css(".value [checked] + b")] == [crossed]
    for arm in fighter.arms:
        assert arm.weapon.name in words(page)
        assert arm.weapon.text in words(page)


def test_a_deleted_character_has_none(table):
    table.ann.taps("set-character-deleted", table.joe, on="yes")
    assert table.ann.get("pocket-sheet", table.joe).status_code == 404
