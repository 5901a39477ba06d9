"""Puzzles on paper: one self-contained HTML file, puzzles first and solutions last."""
