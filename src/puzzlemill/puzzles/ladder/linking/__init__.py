"""Finding the moves between words, for the build."""
