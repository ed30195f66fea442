"""Ships: their packets, crews, dogfights and voyages."""
