"""Each function applies one rule inside a tap, and words it for the log."""
