"""The letter box: a chain of words that uses every letter on the sides of a box."""
