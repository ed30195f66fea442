"""The prompts of proposed dates. They show only while nothing else is going on."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prompts import Button, Cue, Prompt, Topic

from .agenda import Occasion, agenda_of, answers_to
from .models import Choice

TOPIC = "the next night"


def prompts(campaign: Campaign) -> Iterator[Prompt]:
    schedule = getattr(campaign, "schedule", None)
    if not schedule or (schedule.quiet_until and schedule.quiet_until > timezone.now()):
        return
    if not (proposed := agenda_of(campaign).proposed):
        return
    answers, page = answers_to(proposed), reverse("dates", args=[campaign.pk])
    seated = campaign.members.present().filter(is_referee=False, user__isnull=False)
    owed = {
        player: [one for one in proposed if player.pk not in answers[one.row.pk]]
        for player in seated.select_related("user")
    }
    topic = Topic(TOPIC, "The next night", page)
    for player, nights in owed.items():
        if nights:
            yield _question(topic, player, nights[0], more=len(nights) - 1)
    if owed and not any(owed.values()):
        choose = Button("choose-date", "Choose a date", page, primary=True, is_link=True)
        yield Prompt("choose-date", topic, "Everyone has answered", [choose], cue=Cue.LEISURE)


def _question(topic: Topic, player: Member, night: Occasion, *, more: int) -> Prompt:
    assert player.user
    key, local = f"date-{night.key}-{player.pk}", night.starts_at.astimezone(player.user.zone)
    address = reverse("answer-date", args=[player.campaign_id, night.key])
    buttons = [
        Button(f"{key}-{value}", str(label), address, {"choice": value}, f"{local.day} {local:%b}")
        for value, label in Choice.choices
    ]
    return Prompt(
        key,
        topic,
        "Can you play?",
        buttons,
        [player.pk],
        Cue.LEISURE,
        template="scheduling/question.html",
        detail={"night": night, "zone": player.user.zone, "more": more},
    )
