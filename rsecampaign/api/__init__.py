"""The HTTP API for other programs, and the personal tokens that open it."""
