from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, NotExported
from rsecampaign.rules.portraits import Parts

from . import models

_TITLES = {"former_titles": list[str], "hidden_titles": list[str]}

TABLES: ExportSpec = {
    models.Page: ExportedTable(shapes={**_TITLES, "returns": list[int], "portrait_parts": Parts}),
    models.Plan: ExportedTable(),
    models.Billing: ExportedTable(),
    models.LooseEnd: ExportedTable(),
    models.Dateline: ExportedTable(),
    models.Recap: ExportedTable(shapes=_TITLES),
    models.Note: ExportedTable(),
    models.PageNote: ExportedTable(),
    models.Ending: ExportedTable(),
    models.StoryLink: NotExported("A link opens one campaign, and never its copy."),
}
