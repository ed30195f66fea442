from django.core.files.uploadedfile import SimpleUploadedFile

from rsecampaign.story.models import StoryLink
from tests.support.samples import picture
from tests.support.story import BLANK, Plot, tags_of


def publish(table):
    table.referee.taps("publish", on="yes")
    return StoryLink.objects.get().token


def preview_of(html):
    return {tag["property"]: tag["content"] for _, tag in tags_of(html) if "property" in tag}


def test_a_stranger_reads_only_what_the_whole_table_knows(table):
    Plot(table)
    table.referee.taps("save-recap", 1, "text", text='"Met" [[Lil]] & <b>ran</b>', version=BLANK)
    table.ann.taps("send-words", to="referees", text="zqx-passed")
    table.ann.taps("set-starred", table.number, on="yes")
    token = publish(table)
    answer = table.visitor.get("published-story", token)
    assert all(words in answer.text for words in ("Mutiny", "Who is he?", "Lil", "Joe"))
    for sign in ("zqx", "<b>ran", "/campaigns/", "<form", "<script"):
        assert sign not in answer.text
    assert "noindex" in answer["X-Robots-Tag"]
    assert preview_of(answer.text)["og:description"] == '"Met" Lil & <b>ran</b>'
    assert token not in table.referee.reads("log") + table.ann.reads("story")


def test_a_link_has_a_preview_until_it_is_revoked(each_table):
    table, token = each_table, publish(each_table)
    assert publish(table) == token
    preview = preview_of(table.visitor.reads("published-story", token))
    assert preview["og:title"] == table.campaign.name
    assert preview["og:image"].startswith("http")
    assert preview["og:image"].endswith(".jpg")
    table.referee.taps("publish", on="no")
    assert publish(table) != token
    assert table.visitor.get("published-story", token).status_code == 404


def test_a_picture_is_public_only_while_its_page_is_known(table):
    page, token = table.write_page("Mutiny", "serial"), publish(table)
    table.referee.taps("set-plan", page, opens_with=1)
    table.play_session()
    table.referee.taps("upload-page-picture", page, picture=SimpleUploadedFile("a.png", picture()))
    address = preview_of(table.visitor.reads("published-story", token))["og:image"]
    assert table.visitor.get(address)["Content-Type"] == "image/webp"
    table.referee.taps("set-page-hidden", page, on="yes")
    assert table.visitor.get(address).status_code == 404
