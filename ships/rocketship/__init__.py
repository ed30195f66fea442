"""Rocketship Empires 1936 ships, called vessels to tell them from the shared rows."""
