"""Advice for several boards that share their guesses, as in Dordle, Quordle and Octordle."""
