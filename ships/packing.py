from rsecampaign.campaigns.luggage import Packed, Packing

from .models import Ship

PACKING: Packing = {Ship: Packed()}
