from rsecampaign.campaigns.export_spec import ExportSpec, NotExported

from .models import Webhook

TABLES: ExportSpec = {Webhook: NotExported("Its address is a secret, and a copy must not post.")}
