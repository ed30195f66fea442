from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from .models import Draft, PackPicture

TABLES: ExportSpec = {Draft: ExportedTable(), PackPicture: ExportedTable()}
