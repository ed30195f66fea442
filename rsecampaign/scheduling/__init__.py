"""When the group next plays: proposed dates, answers, the regular night, and calendar feeds."""
