from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec

from .models import Debt, LedgerLine

TABLES: ExportSpec = {LedgerLine: ExportedTable(), Debt: ExportedTable()}
