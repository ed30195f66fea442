"""Starting and ending game sessions, and the record of who survived them."""

from collections.abc import Mapping
from datetime import date, timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from rsecampaign.campaigns.live.render_cache import cached_per_render
from rsecampaign.campaigns.models import Campaign, GameSession, Kind
from rsecampaign.campaigns.prepared import prepared
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.undo import session_restored
from rsecampaign.improvising import conditions
from rsecampaign.plans.actions import title_session
from rsecampaign.rules.dice import Roller, ShownRoll
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed
from rsecampaign.scheduling.actions import keep_quiet
from rsecampaign.showing.actions import clear, put_up_previously
from rsecampaign.story.actions.endings import check_not_concluded
from rsecampaign.story.actions.sessions import close_dateline, open_dateline, set_dateline
from rsecampaign.story.models import Ending
from sheets.actions import aftermath
from sheets.games import game_of
from sheets.models import Attendance, Character, Fate, Status

LONGEST_SESSION = timedelta(hours=16)


@cached_per_render
def latest_session(campaign: Campaign) -> GameSession | None:
    return next(iter(_latest(campaign.pk)), None)


@prepared
def _latest(campaign_id: int) -> QuerySet[GameSession]:
    """With `ends_campaign`, so that a page need not ask whether the campaign is concluded."""
    ending = Ending.objects.of_campaigns().filter(campaign=OuterRef("campaign"))
    sessions = GameSession.objects.filter(campaign=campaign_id).order_by("-number")
    return sessions.annotate(ends_campaign=Exists(ending))[:1]


def likely_fates(campaign: Campaign, session: GameSession) -> dict[Character, str]:
    """The default attendance: all in play came, except an active player's idle characters."""
    tonight = campaign.entries.filter(number__gt=session.first_entry, undone_at=None)
    tonight = tonight.exclude(kind=Kind.SESSION)
    involved = {subject for row in tonight.values_list("subjects", flat=True) for subject in row}
    characters = list(campaign.characters.not_deleted())
    busy = {character for character in characters if involved.intersection(character.subjects)}
    busy_players = {character.player_id for character in busy}

    def fate(character: Character) -> str:
        if character.status == Status.DEAD:
            return Fate.DIED
        idle = character.player_id in busy_players or character.player.left_at
        return Fate.ABSENT if idle and character not in busy else Fate.SURVIVED

    return {one: fate(one) for one in characters if one.in_play or one in busy}


def start_session(
    tap: Tap, *, number: int, played_on: date, fates: Mapping[int, str], roller: Roller
) -> None:
    """Start a session. If the last one is still open, end it first with `fates`."""
    check_not_concluded(tap.campaign)
    last = latest_session(tap.campaign)
    expected = last.number + 1 if last else 1
    if number < expected:
        raise Refusal(f"Session {number} has already started.")
    if number > expected:
        raise Refusal(f"The next session is number {expected}. Try again.")
    text = f"Session {number} begins"
    rolls: list[ShownRoll] = []
    if last and not last.ended_at:
        ending, rolls = _settle(tap, last, fates, roller)
        text = f"{ending}. {text}"
    first_entry = tap.campaign.last_number + 1
    session = tap.create(
        GameSession(
            campaign=tap.campaign, number=number, played_on=played_on, first_entry=first_entry
        )
    )
    open_dateline(tap, session)
    title_session(tap.campaign, number)
    put_up_previously(tap)
    keep_quiet(tap.campaign, until=session.started_at + LONGEST_SESSION)
    if dropped := game_of(tap.campaign).start_session(tap):
        tap.confirm(f"Start session {number}?", f"A new session drops {listed(dropped)}.")
        text += f", which drops {listed(dropped)}"
    tap.log(Kind.SESSION, text, rolls=rolls)


def end_session(
    tap: Tap, *, session: GameSession, fates: Mapping[int, str], roller: Roller
) -> None:
    if session.ended_at:
        raise Refusal(f"{session} has already ended.")
    text, rolls = _settle(tap, session, fates, roller)
    tap.log(Kind.SESSION, text, rolls=rolls)


@receiver(session_restored)
def _keep_dates_out_of_an_open_session(campaign: Campaign, **signal: object) -> None:
    running = campaign.sessions.filter(ended_at=None).first()
    keep_quiet(campaign, until=running.started_at + LONGEST_SESSION if running else None)


def recorded_fates(campaign: Campaign, session: GameSession) -> dict[Character, str]:
    recorded = dict(session.attendance.values_list("character", "fate"))
    return {one: recorded.get(one.pk, Fate.ABSENT) for one in campaign.characters.not_deleted()}


def correct_session(
    tap: Tap,
    *,
    session: GameSession,
    played_on: date,
    fates: Mapping[int, str],
    first_day: date | None = None,
    last_day: date | None = None,
) -> None:
    """Correct a session's record. Nobody is killed or revived, and no dice are rolled again."""
    corrections = []
    if played_on != session.played_on:
        tap.change(session, played_on=played_on)
        corrections.append(f"played on {played_on.day} {played_on:%B %Y}")
    if first_day and set_dateline(tap, session, first_day=first_day, last_day=last_day):
        corrections.append(f"set on {session.dateline.span}")
    rows = {row.character_id: row for row in session.attendance.all()}
    recorded = recorded_fates(tap.campaign, session) if session.ended_at else {}
    for character, was in recorded.items():
        if (fate := fates.get(character.pk, was)) == was:
            continue
        if was == Fate.DIED:
            _check_alive(character, fate)
        if character.pk in rows:
            tap.change(rows[character.pk], fate=fate)
        else:
            tap.create(Attendance(character=character, session=session, fate=fate))
        corrections.append(f"{character.name} {'was absent' if fate == Fate.ABSENT else fate}")
    if corrections:
        tap.log(Kind.SESSION, f"{session} is corrected: {listed(corrections)}")


def _check_alive(character: Character, fate: str) -> None:
    if fate == Fate.SURVIVED and character.status == Status.DEAD:
        raise Refusal(
            f"{character.name} is marked dead, and so cannot have survived. "
            "If they did, bring them back into play from the archive first."
        )


def _settle(
    tap: Tap, session: GameSession, said: Mapping[int, str], roller: Roller
) -> tuple[str, list[ShownRoll]]:
    likely = likely_fates(tap.campaign, session)
    fates = {character: said.get(character.pk, fate) for character, fate in likely.items()}
    for character, fate in fates.items():
        _check_alive(character, fate)
    tap.change(session, ended_at=timezone.now())
    close_dateline(tap, session)
    keep_quiet(tap.campaign, until=None)
    # Its serial may have been revealed since it began.
    title_session(tap.campaign, session.number)
    conditions.session_ends(tap)
    clear(tap)
    for character, fate in fates.items():
        tap.create(Attendance(character=character, session=session, fate=fate))
        if fate == Fate.DIED:
            tap.change(character, status=Status.DEAD)
            aftermath(tap, character)
    by_id = {character.pk: fate for character, fate in fates.items()}
    rolls = game_of(tap.campaign).end_session(tap, by_id, roller)
    sentences = [f"{session} ends"]
    for fate in (Fate.SURVIVED, Fate.DIED):
        if names := [character.name for character in fates if fates[character] == fate]:
            sentences.append(f"{listed(names)} {fate}")
    return ". ".join(sentences), rolls
