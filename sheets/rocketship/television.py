"""What a television may know of the heroes' fight, and of the levels that they earn."""

from rsecampaign.campaigns.models import Campaign
from rsecampaign.rules.rocketship.levels import level_earned
from sheets.battlefield import PublicFight

from .display import party
from .fights.figures import figures_of
from .fights.lineup import lineup_if_any


def public_fight(campaign: Campaign) -> PublicFight | None:
    if not (lineup := lineup_if_any(campaign)):
        return None
    figures = figures_of(campaign).seen_by(None, referee=False)
    return PublicFight(lineup.fight.round, lineup.phase, figures)


def promotions(campaign: Campaign) -> dict[int, str]:
    survived = {shown.hero.pk: shown.hero.sheet.sessions_survived for shown in party(campaign)}
    return {
        hero_id: f"Rises to level {level_earned(sessions)}"
        for hero_id, sessions in survived.items()
        if level_earned(sessions) > level_earned(sessions - 1)
    }
