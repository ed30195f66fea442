from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec, NotExported
from rsecampaign.rules.portraits import Parts

from .models import Attendance, Call, Called, Character

_CALL = NotExported("A call is for whoever is at the table now. Its rolls are in the log.")

TABLES: ExportSpec = {
    Character: ExportedTable(shapes={"former_names": list[str], "portrait_parts": Parts}),
    Attendance: ExportedTable(),
    Call: _CALL,
    Called: _CALL,
}
