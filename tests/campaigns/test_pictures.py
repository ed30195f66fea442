"""Pictures as phones, scanners and browsers save them."""

import struct
import subprocess
import sys
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageCms
from pillow_heif import register_heif_opener

from rsecampaign.campaigns import pictures
from rsecampaign.campaigns.models import Picture
from rsecampaign.rules.games import RULES
from rsecampaign.rules.refusal import Refusal
from tests.support.samples import picture
from tests.support.table import Table
from tests.support.transfer import bring_in, document, download, import_campaign

register_heif_opener()
RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind, **options):
    data = BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def decoded(data):
    return Image.open(BytesIO(pictures.picture_from(SimpleUploadedFile("any", data))))


def has(image, place, color):
    return image.convert("RGB").getpixel(place) == pytest.approx(color, abs=12)


def red_above_blue(size=(60, 180)):
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"])
def test_every_format_is_turned_upright(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    image = decoded(saved(red_above_blue().rotate(90, expand=True), kind, exif=exif.tobytes()))
    assert (image.size, has(image, (30, 10), RED), "exif" in image.info) == ((60, 180), True, False)


def test_exif_with_a_number_stored_as_text():
    orientation = struct.pack("<HHIHH", 0x0112, 3, 1, 6, 0)
    resolution = struct.pack("<HHI4s", 0x011A, 2, 3, b"72\0\0")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + orientation + resolution + bytes(4)
    image = decoded(saved(red_above_blue().rotate(90, expand=True), "JPEG", exif=exif))
    assert (image.size, has(image, (30, 10), RED)) == ((60, 180), True)


@pytest.mark.parametrize(
    ("kind", "mode", "grey"),
    [
        ("PNG", "I;16", 0x8080),
        ("PNG", "LA", (128, 255)),
        ("JPEG", "L", 128),
        ("HEIF", "I;16", 0x8080),
        ("AVIF", "RGBA", (128, 128, 128, 255)),
    ],
)
def test_mid_grey_stays_mid_grey(kind, mode, grey):
    assert has(decoded(saved(Image.new(mode, (64, 64), grey), kind)), (9, 9), (128, 128, 128))


@pytest.mark.parametrize("profile", [b"nonsense", ImageCms.createProfile("sRGB")])
def test_a_color_profile_is_used_or_ignored_and_never_kept(profile):
    icc = profile if isinstance(profile, bytes) else ImageCms.ImageCmsProfile(profile).tobytes()
    image = decoded(saved(red_above_blue(), "JPEG", icc_profile=icc))
    assert (has(image, (9, 9), RED), "icc_profile" in image.info) == (True, False)


def test_a_phones_50_megapixels():
    assert decoded(picture((8160, 6144), "JPEG", "L")).size == (1600, 1205)


@pytest.mark.parametrize("kind", ["HEIF", "AVIF", "PNG", "WEBP"])
def test_a_picture_that_is_cut_off(kind):
    data = saved(Image.effect_noise((200, 200), 50), kind)
    with pytest.raises(Refusal, match="not a whole"):
        decoded(data[: len(data) // 2])


def test_a_strip_too_long_to_shrink_in_little_memory():
    with pytest.raises(Refusal, match="30,000 pixels"):
        decoded(picture((500_000, 2)))


def test_a_decoder_that_crashes_costs_one_upload(monkeypatch, tmp_path):
    (crashing := tmp_path / "decoder.py").write_text("import os; os._exit(139)")
    monkeypatch.setattr(pictures.decoder, "__file__", crashing)
    with pytest.raises(Refusal, match="too much for this server"):
        decoded(picture())


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_49_megapixels_are_shrunk_as_they_are_read(kind):
    script = (
        "import sys; from rsecampaign.campaigns.decoder import shrunk; "
        "shrunk(sys.stdin.buffer.read(), 1600, 10**8); print(open('/proc/self/status').read())"
    )
    data = picture((7000, 7000), kind, "L", compress_level=1, method=0)
    status = subprocess.check_output([sys.executable, "-c", script], input=data)
    assert int(status.partition(b"VmHWM:")[2].split()[0]) < 200_000


def served(person, address, **query):
    return Image.open(BytesIO(person.get(address, **query).content))


def tall():
    return SimpleUploadedFile("me.png", saved(red_above_blue(), "PNG"))


@pytest.mark.parametrize("game", RULES)
def test_a_tall_portrait_keeps_its_head_and_its_crop_can_move(db, game):
    table = Table(game)
    table.ann.taps("upload-portrait", table.joe, portrait=tall())
    address = table.bob.url("picture", Picture.objects.get())
    assert has(served(table.bob, address), (30, 55), RED)
    assert served(table.bob, address, whole="yes").size == (60, 180)
    assert table.bob.url("portrait", table.joe) in table.bob.reads("sheet", table.joe)
    trays = [person.reads("portrait", table.joe) for person in (table.ann, table.bob)]
    assert [(f"{address}?whole=yes" in one, "crop" in one) for one in trays] == [
        (True, True),
        (True, False),
    ]
    table.ann.taps("crop-portrait", table.joe, crop=100)
    moved = served(table.bob, table.bob.url("picture", Picture.objects.get()))
    assert (moved.size, has(moved, (30, 5), BLUE)) == ((60, 60), True)


def test_the_cast_have_crops_too(table):
    page = table.write_page("Zev")
    table.referee.taps("upload-page-picture", page, picture=tall())
    table.referee.taps("crop-page-picture", page, crop=100)
    page.refresh_from_db()
    assert has(served(table.ann, page.picture_url), (30, 5), BLUE)
    assert served(table.ann, page.picture_url, whole="yes").size == (60, 180)


@pytest.mark.parametrize("crop", [0, 70])
def test_the_whole_portrait_and_its_crop_travel(table, crop):
    table.ann.taps("upload-portrait", table.joe, portrait=tall())
    table.ann.taps("crop-portrait", table.joe, crop=crop)
    bring_in(table.ann, document(table.ann, "export-character", table.joe))
    import_campaign(table.referee, download(table.referee, "export-campaign"))
    first, *copies = Picture.objects.order_by("pk").values_list("data", "whole", "crop")
    assert (first[2], copies) == (crop, [first] * 3)
