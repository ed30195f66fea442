"""A read-only view of the table, for a screen that nobody is signed in to."""
