"""Prepared buttons that show or reveal something, in any game."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from django import forms
from pydantic import Field

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.files import Name
from rsecampaign.rules.refusal import Refusal
from rsecampaign.showing import actions as showing
from rsecampaign.story.actions import pages
from rsecampaign.story.models import LINE_LIMIT, Page, PageKind
from rsecampaign.web.forms import LineField
from sheets.button_fields import segments_field
from sheets.models import Character
from sheets.scene_buttons import Action, Caption, RowId, page_named, pages_of


def _page_field(campaign: Campaign, wanted: Callable[[Page], object]) -> forms.Field:
    found = [page for page in pages_of(campaign).values() if wanted(page)]
    by_kind = {
        kind.label: {page.pk: page.title for page in found if page.kind == kind}
        for kind in PageKind
    }
    return forms.ChoiceField(
        choices={label: titles for label, titles in by_kind.items() if titles},
        help_text="" if found else "The story has no such page yet. Make one first.",
    )


class Show(Action):
    title, icon, rows, repeats = "Show a page", "eye", {"page": Page}, True

    kind: Literal["show"] = "show"
    page: RowId

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {"page": _page_field(campaign, lambda page: True)}

    def caption(self, campaign: Campaign) -> Caption:
        page = page_named(campaign, self.page)
        return Caption(f"Show {page}", "Hidden until it is shown" if page.hidden else "")

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        showing.show(tap, page=page_named(tap.campaign, self.page))


class TitleCard(Action):
    title, icon, repeats = "Put up a title card", "script", True

    kind: Literal["title"] = "title"
    heading: Name
    line: Annotated[str, Field(max_length=LINE_LIMIT)] = ""

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        return {
            "heading": LineField(label="Title"),
            "line": LineField(label="A line beneath it", max_length=LINE_LIMIT, required=False),
        }

    def caption(self, campaign: Campaign) -> Caption:
        return Caption(f"Title card: {self.heading}", self.line)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        showing.set_title(tap, title=self.heading, subtitle=self.line)


class Reveal(Action):
    title, icon, rows = "Reveal a secret", "key", {"page": Page}

    kind: Literal["reveal"] = "reveal"
    page: RowId
    part: Literal["page", "secret"] = "secret"
    """Revealing the secret of a hidden page reveals the page too."""

    @classmethod
    def form_fields(cls, campaign: Campaign) -> dict[str, forms.Field]:
        parts = {"secret": "Its secret", "page": "Only the hidden page"}
        return {
            "page": _page_field(campaign, lambda page: page.hidden or page.secret),
            "part": segments_field("Reveal", parts, "secret"),
        }

    def caption(self, campaign: Campaign) -> Caption:
        page = page_named(campaign, self.page)
        hint = "The table knows" if self._is_known(page) else ""
        if self.part == "page":
            return Caption(f"Reveal {page}", hint)
        if not page.secret.strip():
            raise Refusal(f"{page} has no secret yet. Write one, or reveal only the page.")
        return Caption(f"Reveal the truth about {page}", hint)

    def _is_known(self, page: Page) -> bool:
        return not page.hidden and (self.part == "page" or page.secret_is_out)

    def run(self, tap: Tap, party: Sequence[Character]) -> None:
        page = page_named(tap.campaign, self.page)
        if self._is_known(page):
            raise Refusal("The table knows that already.")
        if page.hidden:
            pages.set_hidden(tap, page=page, hidden=False)
        if self.part == "secret":
            pages.set_secret_out(tap, page=page, out=True)
