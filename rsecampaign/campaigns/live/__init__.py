"""Live updates for open pages. See docs/architecture.md."""
