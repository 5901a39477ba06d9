"""What a reader sees, whatever the puzzle: texts, pictures, printed sheets, and in `static/` the scripts of Play."""
