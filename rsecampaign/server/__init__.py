"""The owner's page, each person's account data, and the management commands."""
