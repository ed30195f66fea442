"""Uploaded pictures are decoded and encoded again, so that nothing but pixels is kept."""

import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from threading import Lock
from typing import NamedTuple

from django.core.files.uploadedfile import UploadedFile

from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.limits import TOO_LARGE, UPLOAD_LIMIT_MB
from rsecampaign.web.queues import in_turn

from . import decoder

MEGAPIXEL_LIMIT = 50
# Camera makers round down: their 50 megapixels are 8160 by 6144, or a little more.
MOST_PIXELS = (MEGAPIXEL_LIMIT + 1) * 1_000_000
THUMBNAIL_SIDE, PORTRAIT_SIDE, LONGEST_SIDE, MAP_SIDE = 320, 512, 1600, 4096
PATIENCE_SECONDS = 30
FAULTS = {
    decoder.UNREADABLE: "That is not a whole JPEG, PNG, HEIC, AVIF, WebP or GIF picture.",
    decoder.TOO_MANY_PIXELS: (
        f"That picture has more than {MEGAPIXEL_LIMIT} megapixels, or {decoder.LONGEST_READ:,} "
        "pixels on a side. Choose a smaller one."
    ),
}
TOO_HARD = "That picture was too much for this server to read. Save it as a smaller JPEG."
# One at a time, since the largest can take most of 500 MB.
_decoding = Lock()


class Pixels(NamedTuple):
    """The columns of a `Picture`."""

    data: bytes
    whole: bytes | None = None
    crop: int = 50


def picture_from(upload: UploadedFile, side: int = LONGEST_SIDE) -> bytes:
    """An upload as WebP, scaled down but not cropped."""
    return _decoded(b"".join(upload.chunks()), side)


def redrawn(data: bytes, side: int) -> bytes:
    """A stranger's picture as WebP, decoded and encoded again even if it is one already."""
    return _decoded(data, side)


def thumbnail_of(webp: bytes) -> bytes:
    return _decoded(webp, THUMBNAIL_SIDE)


def as_stored(data: bytes, side: int = LONGEST_SIDE) -> bytes:
    """An imported picture as WebP. A plain WebP is kept as it is, since encoding is lossy."""
    # Imported on first use, as below: Pillow is 5 MB, and most pictures go only to the decoder.
    from PIL import Image

    with (
        suppress(OSError, EOFError, Image.DecompressionBombError),
        Image.open(BytesIO(data), formats=["WEBP"]) as image,
    ):
        plain = not (image.info.keys() & {"exif", "xmp", "icc_profile"} or image.is_animated)  # type: ignore[attr-defined]
        whole = int.from_bytes(data[4:8], "little") + 8 == len(data)
        if plain and whole and max(image.size) <= side:
            image.load()
            return data
    return _decoded(data, side)


def portrait_of(webp: bytes, crop: int | None = None) -> Pixels:
    """A square from a stored picture, `crop` percent of the way along its longer side."""
    from PIL import Image, ImageOps

    with Image.open(BytesIO(webp), formats=["WEBP"]) as image:
        side = min(PORTRAIT_SIDE, *image.size)
        if image.size == (side, side):
            return Pixels(webp)
        if crop is None:
            # A tall picture has its head at the top.
            crop = 0 if image.height > image.width else 50
        square = BytesIO()
        fitted = ImageOps.fit(image, (side, side), centering=(crop / 100, crop / 100))
        fitted.save(square, "WEBP", quality=80)
    return Pixels(square.getvalue(), webp, crop)


def _decoded(data: bytes, side: int) -> bytes:
    if len(data) > UPLOAD_LIMIT_MB * 1_000_000:
        raise Refusal(TOO_LARGE)
    command = [sys.executable, "-P", decoder.__file__, str(side), str(MOST_PIXELS)]
    try:
        with in_turn(_decoding):
            return subprocess.check_output(command, input=data, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise Refusal(TOO_HARD) from error
    except subprocess.CalledProcessError as error:
        if error.returncode == 1:
            # An exception of its own, such as a missing library. Its traceback is in the log.
            raise
        raise Refusal(FAULTS.get(error.returncode, TOO_HARD)) from error
