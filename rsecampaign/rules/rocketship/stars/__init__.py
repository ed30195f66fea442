"""The star chart: its entries, routes, voyages and layout."""
