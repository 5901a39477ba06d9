"""Wordle: the words that fit the colours which earlier guesses earned, and what to guess next."""
