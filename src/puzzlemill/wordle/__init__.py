"""Wordle: the words that fit the colours which earlier guesses earned."""
