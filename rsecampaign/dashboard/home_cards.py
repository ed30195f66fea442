"""What the home page says of each campaign: the next night, the last recap, and what awaits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Subquery
from django.urls import reverse
from django.utils import timezone
from django.utils.text import Truncator

from rsecampaign.campaigns import prompts
from rsecampaign.campaigns.live.render_cache import start_render
from rsecampaign.campaigns.models import Campaign, GameSession, Member
from rsecampaign.campaigns.prompts import Cue
from rsecampaign.rules.games import RULES, Rules
from rsecampaign.rules.words import count
from rsecampaign.scheduling.agenda import Occasion, agendas, answers_to
from rsecampaign.scheduling.prompts import TOPIC as DATES
from rsecampaign.story.markdown import to_excerpt
from rsecampaign.story.models import Ending, Recap

PROMPTED_AT_ONCE = 3
"""Prompts take queries for each campaign, so any further card fetches its own afterwards."""
RECAP_WORDS = 40


class Reminder(NamedTuple):
    text: str
    address: str


@dataclass(frozen=True)
class Card:
    member: Member
    concluded: bool
    night: Occasion | None
    is_polling: bool
    recap: Recap | None
    reminders: Sequence[Reminder]
    prompts_come_later: bool

    @property
    def game(self) -> Rules:
        return RULES[self.member.campaign.game]

    @property
    def address(self) -> str:
        route = "book" if self.concluded else "referee" if self.member.is_referee else "party"
        return reverse(route, args=[self.member.campaign_id])

    @property
    def recap_words(self) -> str:
        words = Truncator(to_excerpt(self.recap.text) if self.recap else "").words(RECAP_WORDS)
        # Some scripts have no spaces.
        return Truncator(words).chars(8 * RECAP_WORDS)


def cards_for(members: Sequence[Member]) -> list[Card]:
    """`members` must come with their campaigns' schedules joined."""
    campaigns = [member.campaign for member in members]
    endings = Ending.objects.of_campaigns().filter(campaign__in=campaigns)
    concluded, recaps = set(endings.values_list("campaign", flat=True)), _last_recaps(campaigns)
    playing = [one for one in campaigns if one.pk not in concluded]
    found = agendas([one.schedule for one in playing if hasattr(one, "schedule")], timezone.now())
    answers = answers_to(night for agenda in found.values() for night in agenda.proposed)
    cards = []
    for member in members:
        campaign, agenda = member.campaign, found.get(member.campaign_id)
        proposed = agenda.proposed if agenda else []
        owed = sum(member.pk not in answers[one.row.pk] for one in proposed)
        reminders = []
        if proposed and (owed or member.is_referee):
            text = "Choose a date" if member.is_referee else f"{count(owed, 'date')} to answer"
            reminders.append(Reminder(text, reverse("dates", args=[campaign.pk])))
        if campaign in playing[:PROMPTED_AT_ONCE]:
            reminders += prompted(member)
        cards.append(
            Card(
                member,
                concluded=campaign.pk in concluded,
                night=agenda.next if agenda else None,
                is_polling=bool(proposed),
                recap=recaps.get(campaign.pk),
                reminders=reminders,
                prompts_come_later=campaign in playing[PROMPTED_AT_ONCE:],
            )
        )
    return cards


def prompted(member: Member) -> list[Reminder]:
    """The member's unread words and own prompts, each as a link to where it is answered."""
    start_render(member.campaign)
    return [*dict.fromkeys(_reminders(member))]


def _reminders(member: Member) -> Iterator[Reminder]:
    usual = reverse("referee" if member.is_referee else "party", args=[member.campaign_id])
    if unread := len(member.unread):
        yield Reminder(count(unread, "unread message"), usual)
    for prompt in sorted(prompts.active(member.campaign), key=lambda one: one.cue):
        topic = prompt.topic
        if not prompt.is_for(member) or prompt.cue == Cue.OFFER or topic.name == DATES:
            continue
        if prompt.cue == Cue.LEISURE:
            page = next((one.address for one in prompt.buttons if one.is_link), usual)
            yield Reminder(prompt.text, page)
        else:
            yield Reminder(f"{prompt.cue.words}: {topic.name}", topic.address or usual)


def _last_recaps(campaigns: Sequence[Campaign]) -> dict[int, Recap]:
    """The latest written recap of each. One for a session that has not begun is still secret."""
    begun = GameSession.objects.filter(
        campaign=OuterRef("campaign"), number=OuterRef("session_number")
    )
    written = Recap.objects.written().filter(Exists(begun), campaign=OuterRef("pk"))
    latest = Subquery(written.order_by("-session_number").values("pk")[:1])
    ids = Campaign.objects.filter(pk__in=[one.pk for one in campaigns]).values(recap=latest)
    return {one.campaign_id: one for one in Recap.objects.filter(pk__in=ids).defer("secret")}
