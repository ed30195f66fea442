"""HTTP plumbing that knows nothing of accounts, campaigns or games."""
