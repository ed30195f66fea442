from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from .models import Ship

TABLES: ExportSpec = {Ship: ExportedTable(shapes={"former_names": list[str]})}
