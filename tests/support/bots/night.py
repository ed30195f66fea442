"""A night of play by a referee and three players, checked after every step."""

import json
import random
import re
from collections import Counter

from django.db import connection
from django.db.models import JSONField

from rsecampaign.campaigns import prompts
from rsecampaign.campaigns.live.render_cache import start_render
from rsecampaign.campaigns.models import Campaign, Kind, SeenBy
from rsecampaign.campaigns.prompts import Cue
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.plans.models import Desk
from rsecampaign.showing.models import Showing

from ..plans import a_fight, add_button, add_scene
from ..snapshots import models_of
from ..table import Table
from .hands import Hand
from .refusals import is_fair
from .stages import HOOKS, SECRET, STAGES

PLAY = [model._meta for model in models_of() if issubclass(model, Undoable)]
MOMENTS_KEPT = 40


class Night:
    def __init__(self, game, seed):
        self.chance, self.table = random.Random(seed), Table(game)
        self.table.elsewhere.delete()
        self.stage, self.tally, self.faults = STAGES[game](self), Counter(), []
        self.players = [self.table.ann, self.table.bob, self.table.seat("Cleo")]
        self.prepare()
        for player in self.players:
            self.recruit(player)
        self.table.referee.taps("start-session", 1)
        self.moments, self.marked = {}, 0
        self.look()

    def play(self, steps):
        for _ in range(steps):
            self.step()
            self.look()
            self.tally["steps"] += 1

    def prepare(self):
        """A plan, with secrets that stay so until a button reveals them."""
        table = self.table
        page = table.write_page(f"The {SECRET}Affair", hidden=True, text=f"{SECRET}Affair")
        scene = add_scene(table, f"{SECRET}Plan", notes=f"{SECRET}Plan", read_aloud=f"{SECRET}Plan")
        add_button(table, scene, "fight", **a_fight(table))
        add_button(table, scene, "loot", name="Idol", quantity=1)
        add_button(table, scene, "show", page=page.pk)
        self.revealed = set()
        # A blank row means the same as none, and a rewind leaves it.
        for model in (Showing, Desk):
            model.objects.get_or_create(campaign=table.campaign)

    def recruit(self, player):
        name = f"Hero {self.table.campaign.characters.count()}"
        self.table.recruit(player, name, **self.stage.build())

    def step(self):
        chance, luck = self.chance, self.chance.random()
        cast = dict(self.campaign.characters.in_play().order_by("pk").values_list("pk", "player"))
        everyone = [self.table.referee, *self.players]
        asked = [
            person
            for person in everyone
            for group in prompts.seen_by(self.members[person.member_id], self.prompts)
            for _ in group.own
        ]
        if idle := [one for one in self.players if one.member_id not in cast.values()]:
            self.recruit(idle[0])
        elif luck < 0.003:
            self.change_a_player()
        elif luck < 0.025:
            self.rewind()
        elif luck > 0.99:
            self.talk(chance.choice(everyone))
        elif luck < (0.03 if prompts.fight_under_way(self.campaign) else 0.12):
            self.stage.stir(list(cast))
        elif luck < 0.62 and asked:
            hand = Hand(self, chance.choice(asked))
            page = hand.open("prompts")
            hand.use(page.css_first("#summons"), eager=chance.random() < 0.7)
        else:
            person = chance.choice(everyone)
            own = [hero for hero, player in cast.items() if player == person.member_id]
            pages = [("character", chance.choice(own or list(cast)))] * 6 + [("fight",)] * 2
            pages += [("referee",)] * 5 * (person is self.table.referee)
            pages += [("purse",), *self.stage.pages()]
            hand = Hand(self, person)
            if page := hand.open(person.url(*chance.choice(pages))):
                hand.use(page.css_first("#feed li" if luck > 0.96 else "main"))

    def talk(self, person):
        """A line to the table, or a note, which `mark_secrets` then watches."""
        is_referee = person is self.table.referee
        aside = self.chance.choice(self.players).member_id if is_referee else "referees"
        person.taps("send-words", to=self.chance.choice(["table", aside]), text="Psst")

    def change_a_player(self):
        leaver = self.players.pop(self.chance.randrange(3))
        leaver.post("leave")
        self.players.append(self.table.seat(f"Guest {self.tally['steps']}"))
        self.moments = {}

    def rewind(self):
        shown = self.campaign.entries.readable(by_referee=True).values_list("number", flat=True)
        firsts = set(shown.filter(number__gt=min(self.moments)))
        earlier = [number for number in self.moments if number + 1 in firsts]
        if not earlier:
            return
        number = self.chance.choice(earlier)
        response = self.table.referee.post("rewind", number + 1)
        if response.status_code != 204 and "no play to take back" not in response.text:
            self.fault(f"A rewind was refused: {response.text}")
        elif changed := _differences(self.moments[number], _state_of_play()):
            self.fault(f"A rewind to {number + 1} left {changed}")
        # A test never commits, which is when a dangling link would otherwise be found.
        connection.check_constraints([meta.db_table for meta in PLAY])
        self.tally["rewinds"] += 1

    def look(self):
        """The checks that hold after every step."""
        if self.table.number in self.moments:
            return
        self.campaign = campaign = Campaign.objects.get(pk=self.table.campaign.pk)
        start_render(campaign)
        self.members = {member.pk: member for member in campaign.members.present()}
        self.prompts = prompts.active(campaign)
        self.mark_secrets()
        state, last = _state_of_play(), self.table.last
        if _left_by_a_rewind(
            self.stage.lasting, last, next(reversed(self.moments.values()), state), state
        ):
            # Earlier moments can no longer be compared whole.
            self.moments = {}
        self.moments[campaign.last_number] = state
        self.moments = dict([*self.moments.items()][-MOMENTS_KEPT:])
        for name, value, top in self.stage.counters(campaign):
            if not 0 <= value <= top:
                self.fault(f"The counter {name} is out of range: {value} of {top}")
        running = {name for name, is_on in self.stage.running().items() if is_on}
        for name in running | {one.topic.name for one in self.prompts if one.cue <= Cue.MOVE}:
            if not self.someone_can_go_on(name):
                self.fault(f"Nobody can go on with {name}")

    def someone_can_go_on(self, name):
        for member in self.members.values():
            for group in prompts.seen_by(member, self.prompts):
                for one in (*group.own, *group.for_others):
                    # An open roll holds up its roller's turn, whichever topic it is listed under.
                    helps = group.topic.name == name or one.key.startswith("contest-")
                    if helps and one.buttons and (one.cue <= Cue.MOVE or member.is_referee):
                        return True
        return False

    def mark_secrets(self):
        """Gives each new secret entry words that a page can have only by reading it."""
        entries = self.campaign.entries.filter(number__gt=self.marked)
        for entry in entries.exclude(seen_by=SeenBy.TABLE):
            entries.filter(pk=entry.pk).update(text=f"Xyzzy{entry.number}x")
        self.marked = self.campaign.last_number
        for title in self.campaign.pages.filter(hidden=False).values_list("title", flat=True):
            self.revealed.update(title.split())

    def shown(self, person, html):
        if person is self.table.referee:
            return
        for secret in set(re.findall(rf"{SECRET}\w*", html)) - self.revealed:
            self.fault(f"A player was shown {html[html.index(secret) - 99 :][:200]}")
        for hook in (hook for hook in HOOKS if hook in html):
            self.fault(f"A player was shown a world's hook: {hook}")
        if numbers := set(re.findall(r"Xyzzy(\d+)x", html)):
            for entry in self.campaign.entries.filter(number__in=numbers):
                if not entry.readable_by(self.members[person.member_id]):
                    self.fault(f"A player was shown the secret entry {entry.number}")

    def landed(self, person, response):
        self.tally["taps"] += 1
        self.shown(person, response.text)

    def refused(self, hand, response):
        self.tally["refusals"] += 1
        self.shown(hand.person, response.text)
        if not is_fair(hand.trail[-1], response):
            self.fault(f"Refused: {response.text[:200]}", hand.person.user.name, *hand.trail)

    def fault(self, what, *trail):
        last = self.table.last.text[:150]
        self.faults.append((what, f"step {self.tally['steps']}, after {last}", *trail))


def _left_by_a_rewind(made, entry, before, after):
    """Whether the entry made a character, launched a ship or wrote prep."""
    if entry.kind == Kind.UNDO:
        return False
    prep = ["plans.Scene", "plans.SceneButton"] if entry.kind == Kind.TEXT else []
    return any(len(after[one]) > len(before[one]) for one in made) or any(
        after[one] != before[one] for one in prep
    )


def _state_of_play():
    with connection.cursor() as cursor:
        return {
            meta.label: cursor.execute(
                f"SELECT {', '.join(map(connection.ops.quote_name, _columns(meta)))} "
                f"FROM {meta.db_table} ORDER BY {meta.pk.column}"
            ).fetchall()
            for meta in PLAY
        }


def _columns(meta):
    return [field.column for field in meta.concrete_fields]


def _differences(before, after):
    found = []
    for meta in PLAY:
        was, now = before[meta.label], after[meta.label]
        if meta.label == "story.Page":
            # A page that is taken back stays among the deleted, so that no writing is lost.
            deleted = _columns(meta).index("deleted_at")
            now = now[: len(was)] + [row for row in now[len(was) :] if not row[deleted]]
        if len(was) != len(now):
            found.append(f"{len(now)} rows of {meta.label}, not {len(was)}")
            continue
        for old, new in zip(was, now, strict=True):
            for field, a, b in zip(meta.concrete_fields, old, new, strict=True):
                is_json = isinstance(field, JSONField) and a and b
                if a != b and not (is_json and json.loads(a) == json.loads(b)):
                    found.append(f"{meta.label}.{field.name} {b!r}, not {a!r}")
    return found
