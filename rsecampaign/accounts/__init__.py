"""People: accounts, guests, the server's owner, and links that sign someone in."""
