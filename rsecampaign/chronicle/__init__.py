"""The views of the story, which span its pages, the sessions and the characters."""
