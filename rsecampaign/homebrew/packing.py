from rsecampaign.campaigns.luggage import Packed, Packing

from .models import Draft, PackPicture

PACKING: Packing = {Draft: Packed(), PackPicture: Packed()}
