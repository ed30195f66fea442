"""The whole server in one file, which restores into either database and any later release."""
