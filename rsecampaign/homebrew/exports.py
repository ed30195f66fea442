from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, NotExported

from .models import Cut, Draft, PackPicture

TABLES: ExportSpec = {
    Draft: ExportedTable(),
    PackPicture: ExportedTable(),
    Cut: NotExported("A file holds each sheet and ship as it is under the rules in force."),
}
