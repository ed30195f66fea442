"""The colors that the artwork names: printer's inks for a poster, or thin washes on parchment."""

from rsecampaign.rules.portraits import Parts

PARCHMENT = "#efdfb8"
SKINS = {
    "pale": "#f8dcc4",
    "fair": "#f1c5a0",
    "olive": "#e2b585",
    "tan": "#d39c6a",
    "bronze": "#b97d4f",
    "brown": "#98613d",
    "deep": "#764a32",
    "red": "#cf5238",
    "gold": "#e2ab42",
    "green": "#7fa659",
    "blue": "#6d9fbd",
    "violet": "#a07cb4",
    "gray": "#a3a5a6",
}
HAIRS = {  # Each with its highlight.
    "black": ("#221d29", "#5d6485"),
    "brown": ("#553220", "#946240"),
    "auburn": ("#832f1c", "#c2623a"),
    "ginger": ("#c95f22", "#f2a357"),
    "blond": ("#deb055", "#fbe8a8"),
    "gray": ("#8b8b92", "#d5d4d2"),
    "white": ("#ece8de", "#a9a7a8"),
}
SCHEMES = {  # Cloth, its trim, the sky, and the light in it.
    "navy": ("#2b4475", "#c5371a", "#dd9a32", "#f3cf72"),
    "scarlet": ("#b02e1e", "#e3b95a", "#1f5661", "#3f8c8a"),
    "forest": ("#3b6144", "#d99a36", "#b93a20", "#e4733a"),
    "plum": ("#66335c", "#2f8a86", "#e0a765", "#f7dca4"),
    "teal": ("#23706f", "#d9622b", "#22325c", "#4a69a3"),
    "rust": ("#9c5228", "#2d5a8a", "#6fa5a0", "#cfe2c4"),
    "slate": ("#555c6b", "#a82838", "#5a3566", "#b0647a"),
}
MATERIALS = {
    "white": "#fbf3df",
    "wool": "#e6d2a4",
    "khaki": "#c2a370",
    "leather": "#74452a",
    "brass": "#c39a45",
    "gold": "#efc457",
    "steel": "#aab4bb",
    "glass": "#9fcfd2",
    "red": "#c5371a",
    "dark": "#1d2238",
}


def mix(color: str, other: str, share: float) -> str:
    """`color`, with that share of `other` stirred in."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()


def palette(parts: Parts, medium: str, changed: dict[str, str]) -> dict[str, str]:
    skin, (hair, sheen) = SKINS[parts.skin], HAIRS[parts.hair_color]
    cloth, trim, sky, glow = SCHEMES[parts.colors]
    ink = "#2c1c10" if medium == "ink" else "#1c1424"
    person = {"skin": skin, "lip": mix(skin, "#8c2226", 0.42), "hair": hair, "sheen": sheen}
    things = MATERIALS | {"cloth": cloth, "trim": trim, "sky": sky, "glow": glow}
    person |= changed
    if medium == "ink":
        person = {name: _washed(color, 0.2) for name, color in person.items()}
        things = {name: _washed(color, 0.36) for name, color in things.items()}
        things |= {"sky": mix(sky, PARCHMENT, 0.86), "glow": "#f7ecce", "dark": "#43342a"}
        things["glass"] = mix(MATERIALS["glass"], PARCHMENT, 0.6)
    return person | things | {"ink": ink, "iris": ink, "brow": mix(hair, ink, 0.5)}


def _washed(color: str, share: float) -> str:
    """Browned as if by age, then thinned so that the parchment shows through."""
    return mix(mix(color, "#7a5a34", share / 2), PARCHMENT, share)
