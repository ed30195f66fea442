"""A program that turns the picture on its input into a plain WebP on its output.

It is run afresh for each upload, so that its memory goes back to the system, and so that a
decoder's crash cannot take the server with it. Its arguments are the longest side to write and the
most pixels to read. It imports nothing of ours, in order to start quickly.
"""

import os
import sys
from io import BytesIO

UNREADABLE, TOO_MANY_PIXELS = 3, 4
# Shrinking holds some hundreds of rows at once, so their length needs a limit of its own.
LONGEST_READ = 30_000
LOADERS = ("Jpeg", "Png", "Webp", "Nsgif")


def shrunk(data: bytes, side: int, most_pixels: int) -> bytes:
    """libvips shrinks as it reads, turns the picture upright, and brings its colors to sRGB."""
    # Here, so that the server can import the exit codes without loading the library.
    import pyvips

    pyvips.operation_block_set("VipsForeignLoad", True)
    for loader in LOADERS:
        pyvips.operation_block_set(f"VipsForeignLoad{loader}", False)
    if data[4:8] == b"ftyp":
        data = _heif_as_png(data, side, most_pixels)
    try:
        header = pyvips.Image.new_from_buffer(data, "")
        _check_size(header.width, header.height, most_pixels)
        image = pyvips.Image.thumbnail_buffer(
            data, side, size="down", output_profile="srgb", option_string="fail_on=truncated"
        )
        return bytes(image.webpsave_buffer(Q=80, keep="none"))
    except pyvips.Error:
        sys.exit(UNREADABLE)


def _check_size(width: int, height: int, most_pixels: int) -> None:
    if width * height > most_pixels or max(width, height) > LONGEST_READ:
        sys.exit(TOO_MANY_PIXELS)


def _heif_as_png(data: bytes, side: int, most_pixels: int) -> bytes:
    """HEIC and AVIF. The wheel of libvips lacks the one, and takes 750 MB for the other."""
    from PIL import Image
    from pillow_heif import register_heif_opener

    register_heif_opener()
    Image.MAX_IMAGE_PIXELS, png = None, BytesIO()
    try:
        with Image.open(BytesIO(data), formats=("AVIF", "HEIF")) as image:
            _check_size(*image.size, most_pixels)
            image.thumbnail((side, side))
            image.save(png, "PNG", compress_level=0, exif=image.info.get("exif"))
    except (OSError, EOFError, RuntimeError, SyntaxError, ValueError):
        sys.exit(UNREADABLE)
    return png.getvalue()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        # Taps come first.
        os.nice(10)
    sys.stdout.buffer.write(shrunk(sys.stdin.buffer.read(), *map(int, sys.argv[1:])))
