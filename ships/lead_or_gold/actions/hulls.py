"""Damage, and where it falls."""

from collections.abc import Sequence

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.ships import Hull
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed, sentences

from ..fleet import Deck, Fleet
from ..models import Craft
from .battles import advance_if_done


def save_hull(tap: Tap, deck: Deck, hull: Hull) -> str:
    """Saves a ship's new hull. Returns the areas that changed, in words."""
    pairs = zip(deck.hull.areas, hull.areas, strict=True)
    changes = [f"{now.name} {now.left}" for was, now in pairs if was != now]
    tap.change(deck.craft, **Craft.columns(hull))
    return listed(changes) if changes else ""


def strike(tap: Tap, deck: Deck, x: int) -> str:
    hull = deck.hull.struck(x)
    # Nothing hangs on where a disabled ship takes it, so nobody is asked.
    areas = save_hull(tap, deck, hull.placed(hull.spread) if hull.disabled else hull)
    if deck.hull.disabled:
        return f"{deck.name} takes {x} damage, and is disabled"
    left = ", ".join(filter(None, [f"Structure {deck.hull.structure}", areas]))
    return f"{deck.name} takes {x} damage, leaving {left}"


def place(tap: Tap, *, deck: Deck, points: Sequence[int]) -> None:
    if not deck.hull.to_place:
        raise Refusal(f"{deck.name} has no damage to place.")
    areas = save_hull(tap, deck, deck.hull.placed(points))
    tap.log(Kind.SHIP, f"The damage leaves {deck.name} with {areas}")


def harm(tap: Tap, fleet: Fleet, *, deck: Deck, x: int) -> None:
    """Damages a ship without an attack, as by a storm or a reef."""
    if deck.hull.disabled:
        raise Refusal(f"{deck.name} has no Structure left to lose.")
    tap.log(Kind.RULING, sentences(strike(tap, deck, x), advance_if_done(tap, fleet)))


def overhaul(tap: Tap, fleet: Fleet, *, deck: Deck) -> None:
    save_hull(tap, deck, Hull(deck.design))
    if tap.has_changes:
        text = sentences(f"{deck.name} is as good as new", advance_if_done(tap, fleet))
        tap.log(Kind.RULING, text)
