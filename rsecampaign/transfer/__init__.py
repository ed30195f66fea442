"""Export, import and backups: characters, ships, campaigns and the whole server as files."""
