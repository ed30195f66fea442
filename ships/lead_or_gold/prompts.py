"""The prompts for damage that must be placed, and for a ship's turn."""

from collections.abc import Iterator
from itertools import cycle

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import REFEREE, Button, Cue, Prompt, Topic
from rsecampaign.rules.lead_or_gold.ships import Area
from rsecampaign.web.links import Links
from sheets.lead_or_gold.models import Fighter
from sheets.lead_or_gold.prompts import players_of

from .actions import battles
from .fleet import Deck, Fleet, fleet_of


def prompts(campaign: Campaign) -> list[Prompt]:
    fleet, links, topic = fleet_of(campaign), Links("crafts", campaign.pk), None
    if fleet.battle:
        topic = Topic(
            "the battle", f"Battle, round {fleet.battle.round}", links["hangar"], is_fight=True
        )
    hit = [
        deck
        for deck in fleet.decks
        if deck.craft.unplaced and deck.hull.to_place and not deck.hull.disabled
    ]
    found = [_damage_prompt(deck, topic) for deck in hit]
    return [*found, *(_battle_prompts(fleet, topic, links) if topic else ())]


def _damage_prompt(deck: Deck, topic: Topic | None) -> Prompt:
    key = f"damage-{deck.pk}"
    return Prompt(
        key,
        topic or Topic(f"the damage to {deck.name}"),
        f"{deck.name} is hit: take {deck.hull.to_place} off the areas",
        [Button(key, "Choose where", deck.links["damage_tray"], primary=True, opens_itself=True)],
        players=players_of(*deck.crew)[:1],
        awaited=deck.name,
    )


def _battle_prompts(fleet: Fleet, topic: Topic, links: Links) -> Iterator[Prompt]:
    deck = next((deck for deck in fleet.decks if deck.has_turn), None)
    busy = any(contest.is_aboard for contest in fleet.roster.contests)
    if not deck or battles.verdict(fleet):
        end = (
            [] if busy else [Button("end-battle", "End the battle", links["end"], {}, primary=True)]
        )
        yield Prompt("battle-won", topic, battles.verdict(fleet), end, awaited=REFEREE)
        return
    assert fleet.battle
    key, crew = f"ship-{deck.pk}-{fleet.battle.round}", [one for one in deck.idle if one.character]
    # Each is offered a different gun, since a crew taps at once and a gun fires once a turn.
    guns, cue = cycle(deck.loaded), Cue.OFFER if busy else Cue.TURN
    for one in crew:
        buttons = [] if busy else _buttons(deck, f"{key}-{one.pk}", one, next(guns, None))
        text = f"{one.name}, {'once the last roll is settled' if busy else f'aboard {deck.name}'}"
        yield Prompt(f"{key}-{one.pk}", topic, text, buttons, players_of(one), cue, one.name)
    if not crew:
        buttons = [] if busy else _buttons(deck, key, None, next(guns, None))
        players = players_of(*deck.crew)
        text = f"{deck.name} is up{', once the last roll is settled' if busy else ''}"
        yield Prompt(key, topic, text, buttons, players, cue, deck.name)


def _buttons(deck: Deck, key: str, who: Fighter | None, gun: Area | None) -> list[Button]:
    """What one of the crew can do or, with no `who`, whoever else is left."""
    tray = f"{deck.links['roll_tray']}?who={who.pk if who else ''}&deed="
    label, fields = ("Pass", {"who": who.pk}) if who else ("End the turn", {})
    buttons = [Button(f"pass-{key}", label, deck.links["pass_turn"], fields)]
    if deck.hull.to_place or not (who or deck.idle or deck.idle_hands):
        return buttons
    if deck.repairable:
        buttons.append(Button(f"repair-{key}", "Repair", f"{tray}repair"))
    if gun:
        address = f"{tray}gunnery&area={gun.place}"
        buttons.append(Button(f"fire-{key}", "Fire", address, hint=gun.name, primary=True))
    return buttons
