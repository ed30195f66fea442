from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from . import models

TABLES: ExportSpec = {
    # A copy's events need UIDs of their own, since one person's feed may hold both campaigns.
    models.Schedule: ExportedTable(fresh={"uid": models.new_uid, "quiet_until": lambda: None}),
    models.Night: ExportedTable(),
    models.Answer: ExportedTable(),
}
