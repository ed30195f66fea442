from typing import Annotated

from pydantic import Field

from rsecampaign.campaigns.export_spec import ExportedTable, ExportSpec
from rsecampaign.rules.random_tables import LONGEST_ROW, MOST_ROWS

from .models import Counter, RandomTable, TableResult

_Row = Annotated[str, Field(min_length=1, max_length=LONGEST_ROW)]
_Rows = Annotated[list[_Row], Field(min_length=1, max_length=MOST_ROWS)]

TABLES: ExportSpec = {
    Counter: ExportedTable(),
    RandomTable: ExportedTable(shapes={"rows": _Rows}),
    TableResult: ExportedTable(),
}
