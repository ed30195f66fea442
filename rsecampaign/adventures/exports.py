from typing import Any

from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from . import models

# A document is checked like an upload whenever it is used.
_WITH_A_DOCUMENT = ExportedTable(shapes={"document": dict[str, Any]})

TABLES: ExportSpec = {
    models.Adventure: ExportedTable(),
    models.Part: _WITH_A_DOCUMENT,
    models.ReadyMadeHero: _WITH_A_DOCUMENT,
}
