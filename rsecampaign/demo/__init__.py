"""A campaign with some history, played through the same actions as any other."""

from django.db import transaction

from rsecampaign.campaigns.models import Campaign, Member

from . import plans
from .dates import add_regular_night
from .fight import start_fight
from .homebrew import add_homebrew
from .improvising import ROCKETSHIP, improvise
from .maps import add_station
from .money import FREIGHTERS_BOOKS, keep_books
from .party import Party
from .renegades import Renegades
from .secrecy import add_secret_rolls
from .ships import add_ships
from .story import Story
from .voyage import fly_in
from .words import add_words
from .writing import add_writing


@transaction.atomic
def demo_members() -> list[Member]:
    """The demo's own members, never real people who joined. The first call builds the demo."""
    if not Campaign.objects.filter(is_demo=True).exists():
        party = Party()
        add_homebrew(party)
        ship = fly_in(party.referee)
        story = Story(party)
        story.prepare()
        party.play(story.tell)
        plans.prepare(party.referee, plans.HEROES)
        add_writing(party)
        add_station(party.referee)
        keep_books(party.referee, FREIGHTERS_BOOKS)
        add_regular_night(party.referee)
        add_ships(party, ship)
        improvise(party.referee, ROCKETSHIP)
        add_words(
            party.referee,
            line="If anyone asks, we are carrying turnips.",
            note="I check whether the man at the bar is armed.",
            answer="He is. So is the piano player.",
        )
        start_fight(party)
        add_secret_rolls(party)
        Renegades().play()
    members = Member.objects.present().filter(campaign__is_demo=True, user__is_demo=True)
    return list(members.select_related("user").order_by("pk"))
