from rsecampaign.campaigns.luggage import Packed, Packing

from . import models

PACKING: Packing = {
    models.Page: Packed(shapes={"former_titles": list[str], "returns": list[int]}),
    models.Plan: Packed(),
    models.Billing: Packed(),
    models.LooseEnd: Packed(),
    models.Dateline: Packed(),
    models.Recap: Packed(),
    models.Note: Packed(),
}
