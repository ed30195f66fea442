"""A campaign's fighters, fight, scene and open contests, each fetched once."""

from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet

from rsecampaign.campaigns.live.annotations import Has
from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.errors import NotFound
from sheets.access import NO_CHARACTER, check_can_edit, check_in_play, check_not_deleted
from sheets.models import Status

from .models import Contest, Fight, Fighter, SceneCount, Stage
from .packs import rulebook_of

NO_CONTEST = "There is no such roll. It may have been undone."
HAS_FIGHT = Has(Fight.objects.filter(over=False))
HAS_OPEN_CONTEST = Has(Contest.objects.exclude(stage=Stage.SETTLED))


@prepared
def _on_stage(campaign_id: int) -> QuerySet[Fighter]:
    playing = Q(character__status=Status.ACTIVE, character__deleted_at=None)
    rows = Fighter.objects.filter(
        playing | Q(character=None), campaign=campaign_id, dismissed=False
    )
    rows = rows.select_related("character__player__user", "page")
    return rows.defer("page__text", "page__secret").order_by("pk")


@prepared
def _fight(campaign_id: int) -> QuerySet[Fight]:
    return Fight.objects.filter(campaign=campaign_id, over=False)


@prepared
def _open_contests(campaign_id: int) -> QuerySet[Contest]:
    rows = Contest.objects.filter(campaign=campaign_id).exclude(stage=Stage.SETTLED)
    return rows.select_related("roller").order_by("pk")


class Roster:
    """Loads a campaign's play state, with one object a row so that every change is seen."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.book = campaign, rulebook_of(campaign)

    @property
    def _rows(self) -> QuerySet[Fighter]:
        return self.campaign.fighters.select_related("character__player__user")

    @cached_property
    def _fighters(self) -> dict[int, Fighter]:
        fighters = _on_stage(self.campaign.pk)
        for fighter in fighters:
            fighter.campaign = self.campaign
        return {fighter.pk: fighter for fighter in fighters}

    @property
    def in_play(self) -> list[Fighter]:
        return [fighter for fighter in self._fighters.values() if fighter.in_play]

    @property
    def heroes(self) -> list[Fighter]:
        return [fighter for fighter in self.in_play if fighter.character]

    def remember(self, fighter: Fighter) -> Fighter:
        self._fighters[fighter.pk] = fighter
        return fighter

    def find(self, fighter_id: int) -> Fighter:
        fighter = self._fighters.get(fighter_id) or self._rows.filter(pk=fighter_id).first()
        if not fighter:
            raise NotFound(NO_CHARACTER)
        return self.remember(fighter)

    def hero(self, character_id: int) -> Fighter:
        fighter = next((one for one in self.heroes if one.character_id == character_id), None)
        fighter = fighter or self._rows.filter(character=character_id).first()
        if not (fighter and fighter.character):
            raise NotFound(NO_CHARACTER)
        check_not_deleted(fighter.character)
        return fighter

    def present(self, fighter_id: int) -> Fighter:
        fighter = self.find(fighter_id)
        if fighter.character:
            check_not_deleted(fighter.character)
            check_in_play(fighter.character)
        if fighter.dismissed:
            raise Refusal(f"{fighter.name} has left the scene.")
        return fighter

    def played(self, member: Member, fighter_id: int) -> Fighter:
        fighter = self.find(fighter_id)
        if fighter.character:
            check_can_edit(member, fighter.character)
        elif not member.is_referee:
            raise PermissionDenied(f"Only a referee can act for {fighter.name}.")
        return self.present(fighter_id)

    @cached_property
    def fight(self) -> Fight | None:
        if HAS_FIGHT.rules_out(self.campaign):
            return None
        return next(iter(_fight(self.campaign.pk)), None)

    def fight_of(self, fighter: Fighter) -> Fight | None:
        return self.fight if self.fight and fighter.pk in self.fight.line else None

    def enemies_of(self, fighter: Fighter) -> list[Fighter]:
        """Those standing on the other side, in the same fight as `fighter` or likewise in none."""
        return [
            one
            for one in self.in_play
            if bool(one.character) != bool(fighter.character)
            and not one.standing.out
            and self.fight_of(one) == self.fight_of(fighter)
        ]

    @cached_property
    def scene(self) -> SceneCount:
        counted = SceneCount.objects.filter(campaign=self.campaign).first()
        return counted or SceneCount(campaign=self.campaign, number=0)

    @cached_property
    def _unsettled(self) -> list[Contest]:
        if HAS_OPEN_CONTEST.rules_out(self.campaign):
            return []
        return [self._attach_fighters(contest) for contest in _open_contests(self.campaign.pk)]

    @property
    def contests(self) -> list[Contest]:
        return [contest for contest in self._unsettled if contest.stage != Stage.SETTLED]

    def open_contest_of(self, fighter: Fighter) -> Contest | None:
        """The open contest, if any, that must be settled before this fighter acts again."""
        for contest in self.contests:
            if contest.actor == fighter or (contest.opponent == fighter and not contest.secret):
                return contest
        return None

    def contest(self, member: Member, contest_id: int) -> Contest:
        contest = next((one for one in self._unsettled if one.pk == contest_id), None)
        contest = contest or self.campaign.contests.filter(pk=contest_id).first()
        if not contest or not contest.visible_to(member):
            raise NotFound(NO_CONTEST)
        return self._attach_fighters(contest)

    def _attach_fighters(self, contest: Contest) -> Contest:
        contest.campaign = self.campaign
        if contest.actor_id:
            contest.actor = self.find(contest.actor_id)
        if contest.opponent_id:
            contest.opponent = self.find(contest.opponent_id)
        return contest


@cached_per_render
def roster_to_render(campaign: Campaign) -> Roster:
    """The roster that all live pages share in one render. Outside one, it is a new roster."""
    return Roster(campaign)
