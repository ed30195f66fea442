"""Each function applies one rule inside a tap, saves the fleet, and words it for the log."""
