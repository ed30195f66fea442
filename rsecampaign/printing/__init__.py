"""Pages made for paper. The browser prints them, so there is no PDF library."""
