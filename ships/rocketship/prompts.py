"""What a dogfight is waiting for: each seat's next move, and the referee's."""

from collections.abc import Iterator
from dataclasses import replace

from rsecampaign.campaigns.live.annotations import Has, answers
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import REFEREE, Button, Cue, Prompt, Topic
from rsecampaign.rules.rocketship.rolls import PLAIN
from rsecampaign.rules.rocketship.ships.choices import Choices
from rsecampaign.rules.rocketship.ships.dogfight import CREW, INCOMING, OVER, Dogfight
from rsecampaign.rules.rocketship.ships.moves import most_rounds
from rsecampaign.rules.rocketship.ships.packets import Weapon
from rsecampaign.rules.words import count
from rsecampaign.web.links import Links
from sheets.rocketship.tray import quick_rolls

from .aboard import Aboard, Place
from .actions.dogfight import awaited
from .fleet import fleet_to_render
from .models import Fight, Vessel
from .voyage_prompts import voyage_prompts
from .wording import layout_words

STEPS = {CREW: "Roll the enemies", INCOMING: "Land the hits"}
HAS_DOGFIGHT = Has(Fight.objects.exclude(phase=OVER))
HAS_VOYAGE = Has(
    Vessel.objects.filter(ship__deleted_at=None).exclude(bound_star=""), through="ship__campaign"
)


def prompts(campaign: Campaign) -> list[Prompt]:
    has = answers(campaign)
    if not (has[HAS_DOGFIGHT] and (fight := (fleet := fleet_to_render(campaign)).fight)):
        return voyage_prompts(campaign) if has[HAS_VOYAGE] else []
    links = Links("vessels", campaign.pk)
    over = not fight.flying(hostile=True) and not fight.hits
    title = "Every bogie is beaten" if over and fight.bogies else f"Dogfight, turn {fight.turn}"
    topic = Topic("the dogfight", title, links["dogfight"], is_fight=True, steps_in=False)
    seats = [] if over else awaited(fleet)
    found = [SeatPrompt(aboard, place, fight).prompt(topic) for aboard, place in seats]
    return [*found, _referee_prompt(fight, topic, links, over=over, waits=bool(seats))]


def usual_rounds(aboard: Aboard, place: Place, weapon: Weapon) -> int:
    """The burst that this seat last fired, or else the longest, as far as the ammo goes."""
    most = min(most_rounds(weapon), max(1, aboard.ship.hull.rounds(weapon)))
    return min(most, place.row.last_rounds or most)


class SeatPrompt:
    def __init__(self, aboard: Aboard, place: Place, fight: Dogfight) -> None:
        assert place.hero
        self.aboard, self.place, self.hero, self.fight = aboard, place, place.hero, fight
        self.choices: Choices = aboard.choices(place)
        self.post, self.at = self.choices.post, aboard.links_at(place)

    def prompt(self, topic: Topic) -> Prompt:
        fight, title = self.fight, f"{self.hero.name}, {self.place.seat.station.name.lower()}"
        text, buttons = self._offer()
        word = (
            "Ready" if fight.phase == CREW else "Let it come" if fight.phase == INCOMING else "Pass"
        )
        ready = self._button("ready", word, "set_ready", on="yes", phase=fight.phase)
        return Prompt(
            f"seat-{self.hero.pk}-{fight.turn}-{fight.phase}",
            topic,
            f"{title}: {text}" if text else title,
            [replace(ready, primary=not buttons), *buttons],
            players=[self.hero.character.player_id],
            awaited=self.hero.name,
        )

    def _key(self, name: str) -> str:
        return f"{name}-{self.hero.pk}-{self.fight.turn}-{self.fight.phase}"

    def _button(self, name: str, label: str, route: str, **fields: object) -> Button:
        fields = {"turn": self.fight.turn, **fields}
        return Button(self._key(name), label, self.at[route], fields, primary=True)

    def _offer(self) -> tuple[str, list[Button]]:
        choices, ship = self.choices, self.aboard.ship
        for number in choices.missiles:
            hit = self.fight.hits[number]
            decoy = self._button(
                f"decoy-{number}-{hit.live}", "Countermeasure", "decoy", hit=number
            )
            left = f"{ship.hull.charges(self.place.seat.station)} left"
            return f"incoming, {hit.live} × {hit.value}", [replace(decoy, hint=left)]
        if choices.may_mend:
            work = self._button("mend", "", "work", control="engineering")
            plan = self.post.work_roll("engineering", PLAIN)
            return "restart a system", quick_rolls(work, plan, self.hero, "Roll")
        if layout := choices.better_layout:
            lay_out = self._button("lay-out", "Set my dice", "lay_out")
            return layout_words(ship, layout), [lay_out]
        if choices.cards:
            return f"velocity {ship.hull.velocity}", [*self._cards()]
        for weapon in choices.weapons:
            return self._fire(weapon)
        return "", []

    def _cards(self) -> Iterator[Button]:
        """The hand, and last turn's card again. A pilot with guns may fire without a card."""
        again = next((c for c in self.choices.cards if c.id == self.place.row.last_card), None)
        if not again:
            for weapon in self.choices.weapons[:1]:
                tray = f"{self.at['fire_tray']}?weapon={weapon.id}"
                yield Button(self._key("just-fire"), "Fire", tray)
        label = "Cards" if again else "Fly a card"
        yield Button(self._key("hand"), label, self.at["hand_tray"], primary=not again)
        if again:
            quarry = self.choices.quarry
            target = quarry.key if quarry and again.needs_target else ""
            fly = self._button("fly", "", "fly", card=again.id, target=target)
            yield quick_rolls(fly, self.post.card_roll(again, PLAIN), self.hero, again.name)[-1]

    def _fire(self, weapon: Weapon) -> tuple[str, list[Button]]:
        quarry, rounds = self.choices.quarry, usual_rounds(self.aboard, self.place, weapon)
        assert quarry
        shot = {"weapon": weapon.id, "target": quarry.key, "rounds": rounds}
        fire = self._button(f"fire-{weapon.id}", "", "fire", **shot)
        plan = self.post.attack_roll(weapon, quarry, rounds, PLAIN)
        tray = Button(self._key("aim"), "Options", f"{self.at['fire_tray']}?weapon={weapon.id}")
        text = f"{weapon.name} at {quarry.name}, {count(rounds, 'round')}"
        return text, [tray, quick_rolls(fire, plan, self.hero, "Fire")[-1]]


def _referee_prompt(
    fight: Dogfight, topic: Topic, links: Links, *, over: bool, waits: bool
) -> Prompt:
    key = f"dogfight-{fight.turn}-{fight.phase}"
    if not fight.bogies:
        add = Button("add-bogie", "Add a bogie", links["dogfight"], primary=True, is_link=True)
        return Prompt("no-bogies", topic, "Nothing on the scopes yet", [add], awaited=REFEREE)
    if over:
        end = Button("end-dogfight", "End the dogfight", links["finish_dogfight"], {}, primary=True)
        return Prompt("bogies-beaten", topic, "", [end], awaited=REFEREE)
    fields = {"turn": fight.turn, "phase": fight.phase, "force": "on" if waits else ""}
    label = "Go on without them" if waits else STEPS.get(fight.phase, "End the turn")
    step = Button(f"{key}-{waits}", label, links["step"], fields, primary=not waits, quiet=True)
    return Prompt(key, topic, "", [step], cue=Cue.OFFER if waits else Cue.MOVE, awaited=REFEREE)
