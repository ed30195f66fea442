from rsecampaign.campaigns.luggage import Excused, Packed, Packing

from .models import Attendance, Call, Called, Character

_CALL = Excused("A call is for whoever is at the table now. Its rolls are in the log.")

PACKING: Packing = {Character: Packed(), Attendance: Packed(), Call: _CALL, Called: _CALL}
