"""The usual table: a referee, two players with heroes, an outsider and the server's owner."""

from functools import cached_property

from django.test import Client
from django.urls import NoReverseMatch, reverse

from rsecampaign.accounts.models import User
from rsecampaign.campaigns import people
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import new_key, tapping
from rsecampaign.campaigns.texts import version_of
from rsecampaign.rules.rocketship import GAME
from sheets.rocketship.heroes import find_hero
from sheets.rocketship.models import Item

from .games import DRIVERS
from .markup import offers, prompts_in, words


class Person:
    """Someone at a browser. Routes are given by name, and the campaign's id is filled in."""

    def __init__(self, name=None, *, user=None, campaign=None, **fields):
        self.user = user or (name and User.objects.create_guest(name, **fields))
        self.campaign = campaign
        self.client = Client(headers={"HX-Request": "true"})
        if self.user:
            self.client.force_login(self.user)

    def url(self, route, *args):
        if route.startswith(("/", "http")):
            return route
        namespaces = DRIVERS[getattr(self.campaign, "game", GAME)].namespaces
        for name, lead in (
            (route, []),
            (route, [self.campaign]),
            *((f"{namespace}:{route}", [self.campaign]) for namespace in namespaces),
        ):
            try:
                return reverse(name, args=[getattr(a, "pk", a) for a in (*lead, *args)])
            except NoReverseMatch:
                continue
        raise NoReverseMatch(route)

    def get(self, route, *args, **query):
        return self.client.get(self.url(route, *args), query)

    def reads(self, route, *args, **query):
        response = self.get(route, *args, **query)
        assert response.status_code == 200, response.text
        return response.text

    def post(self, route, *args, **data):
        return self.client.post(self.url(route, *args), {"key": new_key(), **data})

    def taps(self, route, *args, **data):
        response = self.post(route, *args, **data)
        assert response.status_code in (200, 204), response.text
        return response

    def is_refused(self, route, *args, status_code=409, **data):
        response = self.post(route, *args, **data)
        assert response.status_code == status_code, response.text
        return response.text

    def cue(self):
        """The words at the foot of their screen."""
        return words(prompts_in(self.reads("prompts")))

    def offered(self):
        """The buttons at the foot of their screen, by label."""
        return {offer.label: offer for offer in offers(prompts_in(self.reads("prompts")))}

    def presses(self, label, **data):
        offer = self.offered()[label]
        return self.taps(offer.address, **offer.fields | data)

    @property
    def signed_in(self):
        return self.get("home").status_code == 200

    @cached_property
    def member_id(self):
        return self.member.pk

    @property
    def member(self):
        return self.user.memberships.get(campaign=self.campaign)


def new_campaign(referee, name, game=GAME):
    member = people.make_campaign(user=referee.user, name=name, game=game)
    referee.campaign = member.campaign
    return member.campaign


class Table:
    def __init__(self, game=GAME):
        self.owner = None
        self.begin(game)

    def begin(self, game):
        """A new campaign, with new people."""
        self.referee = Person("Rae", may_make_campaigns=True)
        self.campaign = new_campaign(self.referee, "Raiders of Ceres", game)
        self.ann, self.bob = self.seat("Ann"), self.seat("Bob")
        self.joe, self.sam = self.recruit(self.ann, "Joe"), self.recruit(self.bob, "Sam")
        self.outsider = Person("Oz", may_make_campaigns=True)
        self.elsewhere = new_campaign(self.outsider, "Another Story", game)
        self.stranger = self.recruit(self.outsider, "Stranger")
        self.owner = self.owner or Person("Olga", is_owner=True, may_make_campaigns=True)
        self.outsider.campaign = self.owner.campaign = self.campaign
        self.visitor = Person(campaign=self.campaign)

    def seat(self, name):
        person = Person(name, campaign=self.campaign)
        people.join(self.campaign.invitation, user=person.user)
        return person

    def recruit(self, person, name, *build, **options):
        with tapping(person.member) as tap:
            return DRIVERS[tap.campaign.game].recruit(tap, name, *build, **options)

    def hero(self, hero_id):
        return find_hero(self.campaign, hero_id)

    def item(self, hero_id, equipment):
        return Item.objects.get(hero=hero_id, equipment_id=equipment)

    def left(self, hero_id):
        psyche = self.hero(hero_id).psyche
        return psyche.left("aggression"), psyche.left("logic")

    @property
    def last(self):
        return self.campaign.entries.latest("number")

    @property
    def number(self):
        return Campaign.objects.get(pk=self.campaign.pk).last_number

    def write_page(self, title, kind="person", *, hidden=False, template="", **texts):
        made = {"kind": kind, "title": title, "template": template}
        self.referee.taps("new-page", hidden="yes" if hidden else "no", **made)
        page = self.campaign.pages.latest("pk")
        for field, text in texts.items():
            self.referee.taps("save-page-text", page, field, text=text, version=version_of(""))
        return self.campaign.pages.get(pk=page.pk)

    def play_session(self, **fates):
        number = self.campaign.sessions.count() + 1
        self.referee.taps("start-session", number)
        self.referee.taps("end-session", number, **fates)
