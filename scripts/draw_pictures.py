"""Renders scripts/pictures/GAME/*.svg into the built-in adventures, which hold only raster files.

Run it from the top of the project: .venv/bin/python -m scripts.draw_pictures
"""

import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import chromium

SOURCES, STARTERS = Path("scripts/pictures"), Path("rsecampaign/adventures/starters")
FONTS = {
    "Limelight": "limelight-latin-400-normal",
    "Jost": "jost-latin-wght-normal",
    "Crimson": "crimson-pro-latin-400-normal",
    "Crimson Bold": "crimson-pro-latin-600-normal",
    "Fell": "im-fell-english-latin-400-normal",
}
SCALE, QUALITY = 1.2, 72


def font_face(family: str, file: str) -> str:
    data = b64encode(Path(f"static/fonts/{file}.woff2").read_bytes()).decode()
    source = f"url(data:font/woff2;base64,{data})"
    return f'@font-face {{ font-family: "{family}"; font-weight: 100 900; src: {source} }}'


def main() -> None:
    style = "".join(font_face(*font) for font in FONTS.items()) + "svg { display: block }"
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright) or sys.exit(chromium.ADVICE)
        page = browser.new_page(device_scale_factor=SCALE)
        for source in sorted(SOURCES.glob("*/*.svg")):
            page.set_content(f"<style>{style}</style>{source.read_text('utf-8')}")
            page.evaluate("document.fonts.ready")
            target = STARTERS / source.parent.name / "pictures" / f"{source.stem}.webp"
            target.parent.mkdir(exist_ok=True)
            with Image.open(BytesIO(page.locator("svg").screenshot())) as drawn:
                drawn.convert("RGB").save(target, quality=QUALITY, method=6)
            print(f"{target}: {target.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
