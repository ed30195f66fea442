"""Draws a portrait as SVG, from the artwork in `art/`.

The artwork gives each choice of each part its strokes, by layer. The picture is 200 square, with x
from -100 to 100. A stroke is one line: `[both] PEN [COLOR] PATH`. `both` adds its mirror image, and
in the path `O x y rx [ry]` is an ellipse. A choice may also say which other parts it `hides`, down
to what height it `covers` the hair, and which `colors` it changes.
"""

import re
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from rsecampaign.rules.portraits import Parts, Style

from .palettes import palette

_HERE = Path(__file__).parent
_ART = sorted(_HERE.glob("art/*.yaml"))
_STROKE = re.compile(r"(both )?([a-z]+) (?:([a-z]+) )?(.+)")
_ELLIPSE = re.compile(r"O(\S+) (\S+) ([\d.]+)(?: ([\d.]+))?")

_PENS = {
    "shape": 'fill="{}"',
    "flat": 'fill="{}" stroke="none"',
    "fine": 'stroke="{}" stroke-width=".9"',
    "line": 'stroke="{}"',
    "bold": 'stroke="{}" stroke-width="2.8"',
    "blush": 'fill="#d8402c" stroke="none" opacity=".13"',
    "shine": 'fill="#fff6dc" stroke="none" opacity=".26"',
}
_SHADES = {
    "poster": 'fill="#47122b" stroke="none" opacity=".27"',
    "ink": 'fill="url(#hatching)" stroke="none"',
}
_HATCHING = (
    '<pattern id="hatching" width="2.3" height="9" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(38)"><path d="M1 0v9" stroke="#2c1c10" stroke-width=".6"/></pattern>'
)
_SHOULDER_SHADE = "shade M-90 204C-84 174-56 170-40 165Q-50 184-42 204Z"


@cache
def edition() -> str:
    """Changes whenever any portrait might, so that browsers can keep each for good."""
    sources = [*_ART, _HERE / "drawing.py", _HERE / "palettes.py"]
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:6]


@cache
def artwork() -> dict[str, dict[str, dict[str, Any]]]:
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in _ART)
    return {part: choices for file in files for part, choices in file.items()}


def hidden_parts(parts: Parts) -> set[str]:
    """The parts that make no difference to this portrait, such as a Martian's hair."""
    hidden = set(artwork()["face"][parts.face].get("hides", ()))
    hat = {} if "hat" in hidden else artwork()["hat"][parts.hat]
    return hidden | set(hat.get("hides", ()))


def portrait_svg(parts: Parts, style: Style) -> str:
    """A whole SVG document, with no script, style or outside reference. It can be inlined."""
    hidden = hidden_parts(parts)
    shown = {
        part: choices[getattr(parts, part)]
        for part, choices in artwork().items()
        if part not in hidden
    }
    changed = {name: c for art in shown.values() for name, c in art.get("colors", {}).items()}
    colors = palette(parts, style.medium, changed)
    pens = _PENS | {"shade": _SHADES[style.medium]}

    def draw(strokes: str) -> str:
        return "".join(_stroke(line, pens, colors) for line in strokes.splitlines())

    def layers(*names: str) -> str:
        return "".join(draw(art.get(name, "")) for name in names for art in shown.values())

    outline, covers = shown["face"]["outline"], shown.get("hat", {}).get("covers", 0)
    # An id names what it defines, so portraits that are inlined in one page cannot disagree.
    head, below_hat = f"head-{parts.face}", f"below-{covers}"

    def under_hat(name: str) -> str:
        return f'<g clip-path="url(#{below_hat})">{layers(name)}</g>'

    def turned(*names: str) -> str:
        """The features sit off center, as on a head that is turned a little."""
        return f'<g transform="translate(3)">{layers(*names)}</g>'

    tilted = '<g transform="rotate(-4 0 130)">'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-88 8 176 176">'
        f'<defs><clipPath id="{head}"><path d="{outline}"/></clipPath>'
        f'<clipPath id="{below_hat}"><path d="M-99 {covers}H99V220H-99Z"/></clipPath>'
        f"{_HATCHING if style.medium == 'ink' else ''}</defs>"
        f'<g fill="none" stroke="{colors["ink"]}" stroke-width="1.5" stroke-linecap="round" '
        'stroke-linejoin="round">'
        f"{draw('flat sky M-99 0H99V200H-99Z')}"
        f'<g opacity="{0.6 if style.medium == "ink" else 1}">{layers("backdrop")}</g>'
        f"{tilted}{under_hat('back')}</g>{layers('neck', 'body')}{draw(_SHOULDER_SHADE)}"
        f"{tilted}{layers('ears')}{draw(f'flat skin {outline}')}"
        f'<g clip-path="url(#{head})">{layers("skin")}</g>{draw(f"line {outline}")}'
        f"{layers('beard')}{turned('features', 'mouth', 'moustache', 'brows')}"
        f"{layers('front', 'jewels')}{turned('lenses')}"
        f"{under_hat('crown')}{under_hat('hair')}{under_hat('over')}{layers('hat')}</g></g></svg>"
    )


def _stroke(line: str, pens: dict[str, str], colors: dict[str, str]) -> str:
    both, pen, color, paths = _parsed(line)
    paint = pens[pen].format(colors[color])
    drawn = "".join(f'<path d="{path}"/>' for path in paths)
    mirrored = f'<g transform="scale(-1 1)">{drawn}</g>' if both else ""
    return f"<g {paint}>{drawn}{mirrored}</g>"


@lru_cache(maxsize=2048)
def _parsed(line: str) -> tuple[bool, str, str, list[str]]:
    """A space before `M` or `O` starts a path of its own, which is drawn over the last."""
    found = _STROKE.fullmatch(line)
    assert found, line
    both, pen, color, paths = found.groups()
    split = re.split(" (?=[MO])", paths)
    return bool(both), pen, color or "ink", [_ELLIPSE.sub(_ellipse, path) for path in split]


def _ellipse(found: re.Match[str]) -> str:
    x, y, rx, ry = map(float, found.groups(found[3]))
    arc = f"a{rx:g} {ry:g} 0 1 0"
    return f"M{x - rx:g} {y:g}{arc} {2 * rx:g} 0{arc} {-2 * rx:g} 0"
