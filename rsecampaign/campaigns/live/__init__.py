"""Keeping every open screen current. docs/architecture.md has the whole picture."""
