"""Characters, ships and campaigns as files: out of one table, and into another."""
