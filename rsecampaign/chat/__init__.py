"""Lines said to the table, and notes passed between a player and the referees."""
