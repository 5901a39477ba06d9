"""Collections: dated runs of new puzzles, with their record, their pages to print and their site."""
