"""What concerns one person across their campaigns: their data, and their phone."""
