from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from .models import Ship

TABLES: ExportSpec = {Ship: ExportedTable()}
