"""Offering an adventure's ready-made heroes, and taking one."""

from rsecampaign.adventures.heroes import make_character
from rsecampaign.adventures.models import ReadyMadeHero, ReadyMadeHeroQuerySet
from rsecampaign.campaigns.models import Campaign, Kind, Member, SeenBy
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.models import Page
from rsecampaign.web.errors import NotFound


def heroes_seen(campaign: Campaign, *, referee: bool) -> ReadyMadeHeroQuerySet:
    heroes = ReadyMadeHero.objects.of(campaign).select_related("serial", "character__player__user")
    return heroes if referee else heroes.filter(offered=True)


def find_hero(member: Member, hero_id: int) -> ReadyMadeHero:
    if hero := heroes_seen(member.campaign, referee=member.is_referee).filter(pk=hero_id).first():
        return hero
    raise NotFound("That hero is not on offer in this campaign.")


def set_offered(tap: Tap, *, serial: Page, offered: bool) -> None:
    for hero in serial.ready_made_heroes.all():
        tap.change(hero, offered=offered)
    if tap.has_changes and offered:
        # It names nobody, so that an offer that is undone has given nothing away.
        tap.log(Kind.CHARACTER, "Ready-made heroes are on offer")
    elif tap.has_changes:
        tap.log(Kind.CHARACTER, f"The heroes of {serial} are withdrawn", seen_by=SeenBy.REFEREES)


def claim(tap: Tap, *, hero: ReadyMadeHero, player: Member) -> None:
    if taken := hero.taken_as:
        if taken.player == player:
            raise Refusal(f"{player.name} has {hero} already.")
        raise Refusal(f"{taken.player.name} got to {hero} first. Choose another hero.")
    # Recorded as new, so that an undo takes the character away and frees the card.
    character = tap.create(make_character(tap, hero=hero, player=player))
    text = f"{character.name} joins the party, played by {player.name}: {hero.summary}"
    tap.log(Kind.CHARACTER, text)
