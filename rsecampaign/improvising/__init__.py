"""The tools for what nobody prepared: dice, counters, random tables, conditions, quick fights."""
