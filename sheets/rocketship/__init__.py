"""Rocketship Empires 1936 characters, called heroes to tell them from the shared rows."""
