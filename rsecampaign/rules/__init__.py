"""The games as pure functions and values. Nothing here imports Django."""
