"""The story so far, as a page that anyone with its link may read."""
