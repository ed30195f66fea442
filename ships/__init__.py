"""Ships: the thin part that every game shares, and one package for each game."""
