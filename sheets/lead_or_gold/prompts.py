"""The prompts for a roll that awaits someone's answer, and for a turn in a fight."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import REFEREE, Button, Cue, Prompt, Topic
from rsecampaign.web.links import Links

from .actions import contests, turns
from .models import Contest, Fighter
from .models.play import Fight, Stage
from .roster import Roster, roster_to_render


def prompts(campaign: Campaign) -> list[Prompt]:
    roster, topic = roster_to_render(campaign), None
    found: list[Prompt] = []
    if fight := roster.fight:
        page = reverse("gold:fight", args=[campaign.pk])
        topic = Topic("the fight", f"Round {fight.round}", page, is_fight=True)
        found += _fight_prompts(roster, fight, topic)
    for contest in roster.contests:
        found.append(_answer_prompt(roster, contest, topic if _in_fight(roster, contest) else None))
    disarmed = (
        one for one in roster.in_play if one.disarmed and one.weapons and not one.standing.out
    )
    return [*found, *(_disarmed_prompt(one, topic) for one in disarmed)]


def _in_fight(roster: Roster, contest: Contest) -> bool:
    """Whether the table can see that the fight is waiting for this roll, and not a ship."""
    fighting = contest.actor and roster.fight_of(contest.actor)
    return bool(fighting) and not contest.secret and not contest.is_aboard


def players_of(*fighters: Fighter) -> list[int]:
    return [player for one in fighters if one.character for player in one.character.asked]


def _answer_prompt(roster: Roster, contest: Contest, topic: Topic | None) -> Prompt:
    key, defending = f"contest-{contest.pk}-{contest.stage}", contest.stage == Stage.OPPONENT
    tray = f"{contest.get_absolute_url()}?step_in=on&stage={contest.stage}"
    label = "Answer" if defending else "Settle it"
    return Prompt(
        key,
        topic or Topic(f"{contest.actor_name}'s roll"),
        f"{contest.text}: {contests.score(contest)}",
        [Button(key, label, tray, primary=True, opens_itself=True)],
        players=contests.asked(roster, contest),
        awaited="" if contest.secret else contest.answerer_name,
    )


def _fight_prompts(roster: Roster, fight: Fight, topic: Topic) -> Iterator[Prompt]:
    links = Links("gold", fight.campaign_id)
    if any(_in_fight(roster, one) for one in roster.contests):
        return
    if won := turns.verdict(roster):
        end = Button("end", "End the fight", links["end"], {}, primary=True)
        yield Prompt("won", topic, won, [end], awaited=REFEREE)
        return
    fighter = roster.find(fight.order.current) if fight.order.current else None
    if not (fighter and fighter.in_play):
        onward = Button("move-on", "Next turn", links["move_on"], {}, primary=True)
        yield Prompt("stalled", topic, "", [onward], awaited=REFEREE)
        return
    key = f"turn-{fighter.pk}-{fight.round}"
    # A secret roll holds up the turn, and the table must not learn of it by a change here.
    held_up = roster.open_contest_of(fighter)
    buttons = [] if held_up else _turn_buttons(roster, fighter, key)
    text = f"{fighter.name} is up"
    yield Prompt(key, topic, text, buttons, players_of(fighter), Cue.TURN, fighter.name)
    for one in roster.in_play:
        if one.pk in fight.waiting and not one.standing.out:
            key, tray = f"interrupt-{one.pk}", f"{one.links['roll_tray']}?deed=interrupt"
            must_wait = held_up and not (held_up.secret and one.character)
            buttons = [] if must_wait else [Button(key, "Interrupt", tray)]
            yield Prompt(key, topic, f"{one.name} is waiting", buttons, players_of(one), Cue.OFFER)


def _turn_buttons(roster: Roster, fighter: Fighter, key: str) -> list[Button]:
    """Pass, wait, and an attack with the best weapon that is loaded."""
    links, enemies = fighter.links, roster.enemies_of(fighter)
    loaded = [pair for pair in enumerate(fighter.arms) if pair[1].shots or not pair[1].weapon.shots]
    place, arm = max(loaded, key=lambda pair: pair[1].weapon.dice)
    attack = Button(f"attack-{key}", "Attack", f"{links['roll_tray']}?deed=attack&weapon={place}")
    hint = f"{arm.weapon.name} at {enemies[0].name}" if enemies else arm.weapon.name
    return [
        Button(f"pass-{key}", "Pass", links["pass_turn"], {}),
        Button(f"wait-{key}", "Wait", links["wait"], {}),
        replace(attack, hint=hint, primary=True),
    ]


def _disarmed_prompt(fighter: Fighter, topic: Topic | None) -> Prompt:
    key, drop = f"disarmed-{fighter.pk}", fighter.links["drop"]
    buttons = [
        Button(f"{key}-{place}", f"Drop the {arm.weapon.name.lower()}", drop, {"weapon": place})
        for place, arm in enumerate(fighter.arms[:-1])
    ]
    topic = topic or Topic(f"{fighter.name}'s weapon")
    return Prompt(
        key, topic, f"{fighter.name} is disarmed", buttons, players_of(fighter), Cue.OFFER
    )
