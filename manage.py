#!/usr/bin/env python
from rsecampaign.cli import main

if __name__ == "__main__":
    main()
