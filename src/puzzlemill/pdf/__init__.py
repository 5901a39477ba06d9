"""Puzzles as a PDF. The pages are laid out here, from the same cards as a sheet, and Typst writes the file."""
