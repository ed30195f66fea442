"""Ships: their packets, crews, dogfights and voyages.

A turn changes a dozen things at once, so these rules change a working copy in place. They still
touch no database and roll only the dice that they are given, and each refuses before it changes
anything.
"""
