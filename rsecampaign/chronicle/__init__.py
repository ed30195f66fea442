"""The screens of the story, which span its pages, the sessions and the characters."""
