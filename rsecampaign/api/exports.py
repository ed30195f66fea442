from rsecampaign.campaigns.export_spec import ExportSpec, NotExported

from .models import Reply

TABLES: ExportSpec = {Reply: NotExported("It serves only a retry of a request to this campaign.")}
