"""Screens, actions and commands that span the other apps."""
