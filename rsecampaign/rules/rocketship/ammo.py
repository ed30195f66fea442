"""Rounds in the weapon, rounds in the pocket, and things that are used up."""

from dataclasses import dataclass, replace

from ..refusal import Refusal
from ..words import count
from .pack import Equipment

BURST = 5


@dataclass(frozen=True)
class Supply:
    quantity: int = 1
    loaded: int = 0
    spare: int = 0


def use(item: Equipment, supply: Supply, *, burst: bool = False) -> Supply:
    """What is left after one attack, or one dose."""
    if not supply.quantity:
        raise Refusal(f"{item.name}: none left.")
    if burst and not item.automatic:
        raise Refusal(f"{item.name} is not automatic, so it cannot fire a burst.")
    if item.capacity:
        rounds = BURST if burst else 1
        if not supply.loaded:
            raise Refusal(f"{item.name} is empty. Reload it first.")
        if supply.loaded < rounds:
            held = count(supply.loaded, "round")
            raise Refusal(f"A burst takes {BURST} rounds, and {item.name} holds {held}.")
        return replace(supply, loaded=supply.loaded - rounds)
    return replace(supply, quantity=supply.quantity - 1) if item.used_up else supply


def reload(item: Equipment, supply: Supply) -> Supply:
    if not item.capacity:
        raise Refusal(f"{item.name} takes no ammo.")
    if supply.loaded >= item.capacity:
        raise Refusal(f"{item.name} is already full.")
    if not supply.spare:
        raise Refusal(f"No spare rounds are left for {item.name}.")
    rounds = min(item.capacity - supply.loaded, supply.spare)
    return replace(supply, loaded=supply.loaded + rounds, spare=supply.spare - rounds)
