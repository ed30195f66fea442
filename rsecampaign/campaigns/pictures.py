"""Uploaded pictures are decoded and encoded again, so that nothing but pixels is kept."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from PIL import Image, ImageOps

from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.limits import TOO_LARGE, UPLOAD_LIMIT_MB

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MEGAPIXEL_LIMIT = 50
PORTRAIT_SIDE, LONGEST_SIDE = 512, 1600
TOO_MANY_PIXELS = f"That picture has more than {MEGAPIXEL_LIMIT} megapixels. Choose a smaller one."


def portrait_from(upload: UploadedFile) -> bytes:
    upright = _opened(upload, PORTRAIT_SIDE)
    side = min(PORTRAIT_SIDE, *upright.size)
    # Faces are usually nearer the top than the middle.
    return _encoded(ImageOps.fit(upright, (side, side), centering=(0.5, 0.3)))


def picture_from(upload: UploadedFile) -> bytes:
    """An upload as WebP, scaled down but not cropped: for handouts and maps."""
    upright = _opened(upload, LONGEST_SIDE)
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return _encoded(upright)


def as_stored(data: bytes) -> bytes:
    """An imported picture as WebP. A plain WebP is kept as it is, since encoding is lossy."""
    image = _opened(SimpleUploadedFile("picture", data), LONGEST_SIDE)
    with Image.open(BytesIO(data), formats=FORMATS) as original:
        plain = not original.info.keys() & {"exif", "xmp", "icc_profile"}
        still = original.format == "WEBP" and not getattr(original, "is_animated", False)
    whole = int.from_bytes(data[4:8], "little") + 8 == len(data)
    if plain and still and whole and max(image.size) <= LONGEST_SIDE:
        return data
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return _encoded(image)


def _opened(upload: UploadedFile, side: int) -> Image.Image:
    if (upload.size or 0) > UPLOAD_LIMIT_MB * 1_000_000:
        raise Refusal(TOO_LARGE)
    try:
        with Image.open(upload, formats=FORMATS) as image:
            if image.width * image.height > MEGAPIXEL_LIMIT * 1_000_000:
                raise Refusal(TOO_MANY_PIXELS)
            image.draft(None, (side, side))
            return ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise Refusal(TOO_MANY_PIXELS) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise Refusal("That is not a whole JPEG, PNG, WebP or GIF picture.") from error


def _encoded(image: Image.Image) -> bytes:
    image.info.clear()
    encoded = BytesIO()
    image.save(encoded, "WEBP", quality=80)
    return encoded.getvalue()
