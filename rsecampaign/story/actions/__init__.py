"""Changes to the story. A line of the log is seen only by those who may see what it names."""
