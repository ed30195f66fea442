"""What a voyage is waiting for: the pilot, the astrogator, the engineer, or the referee."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

import sheets.games
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import REFEREE, Button, Cue, Prompt, Topic
from rsecampaign.rules.rocketship.rolls import PLAIN
from rsecampaign.rules.rocketship.ships.upkeep import REPAIR_SKILL
from rsecampaign.rules.rocketship.ships.voyage import span
from rsecampaign.rules.rocketship.stars.legs import Leg, Step
from rsecampaign.web.links import Links
from sheets.rocketship.models import Hero
from sheets.rocketship.tray import quick_rolls

from .aboard import Aboard
from .convoys import Convoy, convoys, hand_for
from .fleet import fleet_to_render


def voyage_prompts(campaign: Campaign) -> list[Prompt]:
    if any(prompt.topic.is_fight for prompt in sheets.games.fight_prompts(campaign)):
        return []
    under_way = convoys(fleet_to_render(campaign))
    return [prompt for convoy in under_way for prompt in VoyagePrompts(campaign, convoy)]


class VoyagePrompts:
    def __init__(self, campaign: Campaign, convoy: Convoy) -> None:
        self.convoy, self.links = convoy, Links("vessels", campaign.pk)
        self.at, self.key = convoy.lead.links, f"voyage-{convoy.lead.vessel.pk}"
        title = f"{convoy.lead.name}, for {convoy.goal_name}"
        self.topic = Topic(f"the voyage to {convoy.goal_name}", title, self.links["chart"])

    def __iter__(self) -> Iterator[Prompt]:
        convoy = self.convoy
        if convoy.lead.where.halted:
            yield self._encounter()
            return
        if troubles := convoy.troubles(1):
            yield self._stuck(troubles)
            yield self._tow(" ".join(troubles))
            return
        leg = convoy.legs[0]
        if leg.step == Step.UPKEEP:
            yield from (self._upkeep(one) for one in convoy.ships if one.where.upkeep_due)
        else:
            yield self._jump(leg) if leg.step == Step.JUMP else self._helm(leg)
        yield self._referee()

    def _ask(self, hero: Hero | None, name: str, text: str, buttons: list[Button]) -> Prompt:
        players = [hero.character.player_id] if hero else []
        awaited = hero.name if hero else REFEREE
        return Prompt(f"{self.key}-{name}", self.topic, text, buttons, players, awaited=awaited)

    def _button(self, name: str, label: str, route: str, **fields: object) -> Button:
        return Button(f"{self.key}-{name}", label, self.at[route], fields)

    def _stuck(self, troubles: list[str]) -> Prompt:
        ship = Button(f"{self.key}-ship", "See to her", self.at["overview"], is_link=True)
        drop = self._button("drop", "Call it off", "drop_course")
        return self._ask(self.convoy.pilot, "stuck", " ".join(troubles), [drop, ship])

    def _tow(self, why: str) -> Prompt:
        """Repairs are made landed or docked, so a ship that is stuck in space may need a ruling."""
        move = Button(f"{self.key}-move", "Move her", self.at["place_tray"])
        halt = self._button("halt", "Break in", "halt", on="yes")
        return Prompt(f"{self.key}-referee", self.topic, why, [halt, move], cue=Cue.OFFER)

    def _warned(self, text: str) -> str:
        """A part can fail on the way, and the crew may prefer a nearer port to being stranded."""
        troubles = self.convoy.troubles()
        return f"{text}. Trouble ahead! {' '.join(troubles)}" if troubles else text

    def _helm(self, leg: Leg) -> Prompt:
        label = "Engage" if leg.step == Step.CRUISE else "Take her in"
        go = self._button(leg.key, label, "fly_leg", leg=leg.key)
        buttons = [replace(go, hint=span(leg.hours), primary=True)]
        return self._ask(self.convoy.pilot, leg.key, self._warned(leg.words), buttons)

    def _jump(self, leg: Leg) -> Prompt:
        hero, go = self.convoy.astrogator, self._button(leg.key, "Jump", "fly_leg", leg=leg.key)
        options = Button(f"{go.key}-options", "Options", f"{self.at['jump_tray']}?leg={leg.key}")
        buttons = [options, *_rolls(go, self.convoy.lead, "jump", hero)]
        text = self._warned(f"{leg.words}: {span(leg.hours)}, 1 fuel")
        return self._ask(hero, leg.key, text, buttons)

    def _upkeep(self, aboard: Aboard) -> Prompt:
        hero, where = hand_for(REPAIR_SKILL, [aboard]), aboard.where
        name = f"upkeep-{aboard.vessel.pk}-{where.star}-{where.upkeep_due}"
        fields = {"chore": "upkeep", "hero": hero.pk if hero else ""}
        go = Button(f"{self.key}-{name}", "Roll upkeep", aboard.links["chore"], fields)
        tray = f"{aboard.links['chore_tray']}?{urlencode(fields)}"
        buttons = [
            Button(f"{go.key}-options", "Options", tray),
            *_rolls(go, aboard, "upkeep", hero),
        ]
        return self._ask(hero, name, f"{aboard.name} is owed her upkeep", buttons)

    def _referee(self) -> Prompt:
        buttons = [self._button("halt", "Break in", "halt", on="yes")]
        if not (troubles := self.convoy.troubles()):
            wave = self._button("wave", "Wave through", "wave_through")
            buttons.append(replace(wave, hint=self.convoy.duration))
        return Prompt(f"{self.key}-referee", self.topic, " ".join(troubles), buttons, cue=Cue.OFFER)

    def _encounter(self) -> Prompt:
        fight = Button(f"{self.key}-fight", "Start a dogfight", self.links["start_tray"])
        on = replace(self._button("on", "Fly on", "halt", on="no"), primary=True)
        text = f"An encounter. {self.convoy.lead.where}"
        return self._ask(None, "encounter", text, [fight, on])


def _rolls(button: Button, aboard: Aboard, chore: str, hero: Hero | None) -> list[Button]:
    if not hero:
        return [replace(button, primary=True)]
    return quick_rolls(button, aboard.chore_roll(chore, hero, PLAIN), hero, button.label)
