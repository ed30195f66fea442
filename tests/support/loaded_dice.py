"""`manage.py`, with every die showing 5, so that a journey takes the same taps every time."""

import sys
from pathlib import Path
from types import SimpleNamespace

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    from rsecampaign.cli import main
    from rsecampaign.rules import dice

    dice.secrets = SimpleNamespace(randbelow=lambda sides: 4)
    main()
