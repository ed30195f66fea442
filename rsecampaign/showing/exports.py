from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from . import models

TABLES: ExportSpec = {
    models.Showing: ExportedTable(fresh={"pointer": dict}),
    models.Pin: ExportedTable(),
}
