"""The story's pages and sessions, read through the same `Chronicle` as its screens."""

from django.http import HttpRequest
from ninja import Router

from rsecampaign.campaigns.models import GameSession
from rsecampaign.chronicle.chronicle import Chronicle, Episode
from rsecampaign.story.access import NO_PAGE
from rsecampaign.story.markdown import to_html, to_lines, to_words
from rsecampaign.story.models import Page
from rsecampaign.web.errors import NotFound

from .. import schemas
from ..access import caller
from ..schemas import List, responses
from .campaigns import CAMPAIGN

router = Router(tags=["The story"])


def _chronicle(request: HttpRequest, campaign_id: int) -> Chronicle:
    member = caller(request, campaign_id)
    return Chronicle(member.campaign, referee=member.is_referee, member_id=member.pk)


def _prose(chronicle: Chronicle, text: str) -> schemas.Prose:
    # Never the Markdown itself: `[[Name|a label]]` may keep a hidden name from the reader.
    html = to_html(text, chronicle.names_for([text]).links)
    return schemas.Prose(text="\n".join(to_lines(text)), html=html)


@router.get(CAMPAIGN + "story/", response=responses(List[schemas.PageHead]))
def list_pages(request: HttpRequest, campaign_id: int) -> List[schemas.PageHead]:
    """The people, places, factions, handouts and serials that you may know of, by title."""
    pages = _chronicle(request, campaign_id).pages.values()
    return List[schemas.PageHead](items=[_page_head(page) for page in pages])


@router.get(CAMPAIGN + "story/{number:page_id}/", response=responses(schemas.Page))
def read_page(request: HttpRequest, campaign_id: int, page_id: int) -> schemas.Page:
    """One page of the story."""
    chronicle = _chronicle(request, campaign_id)
    if not (page := chronicle.page(page_id)):
        raise NotFound(NO_PAGE)
    return schemas.Page(
        **_page_head(page).model_dump(),
        body=_prose(chronicle, page.text),
        secret=_prose(chronicle, page.secret) if page.secret else None,
        dead=page.dead,
        loose_ends=[
            schemas.LooseEnd(text=to_words(end.text), tied=end.tied, hidden=end.hidden)
            for end in chronicle.loose_ends_of([page])[page.pk]
        ],
    )


def _page_head(page: Page) -> schemas.PageHead:
    return schemas.PageHead(
        id=page.pk, kind=page.kind, title=page.title, tagline=page.tagline, hidden=page.hidden
    )


@router.get(CAMPAIGN + "sessions/", response=responses(List[schemas.SessionHead]))
def list_sessions(request: HttpRequest, campaign_id: int) -> List[schemas.SessionHead]:
    """The sessions that have begun, in order."""
    episodes = _chronicle(request, campaign_id).episodes.values()
    heads = [_session_head(one, one.session) for one in episodes if one.session]
    return List[schemas.SessionHead](items=heads)


@router.get(CAMPAIGN + "sessions/{number:number}/", response=responses(schemas.Session))
def read_session(request: HttpRequest, campaign_id: int, number: int) -> schemas.Session:
    """One session, with its recap."""
    chronicle = _chronicle(request, campaign_id)
    if not ((episode := chronicle.episodes_among([number]).get(number)) and episode.session):
        raise NotFound("There is no such session in this campaign.")
    recap = episode.recap
    return schemas.Session(
        **_session_head(episode, episode.session).model_dump(),
        recap=_prose(chronicle, recap.text),
        secret=_prose(chronicle, recap.secret) if recap.secret else None,
    )


def _session_head(episode: Episode, session: GameSession) -> schemas.SessionHead:
    return schemas.SessionHead(
        number=episode.number,
        title=episode.recap.title,
        played_on=session.played_on,
        ended=bool(session.ended_at),
    )
