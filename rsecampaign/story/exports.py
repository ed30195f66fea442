from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from . import models

TABLES: ExportSpec = {
    models.Page: ExportedTable(shapes={"former_titles": list[str], "returns": list[int]}),
    models.Plan: ExportedTable(),
    models.Billing: ExportedTable(),
    models.LooseEnd: ExportedTable(),
    models.Dateline: ExportedTable(),
    models.Recap: ExportedTable(),
    models.Note: ExportedTable(),
}
