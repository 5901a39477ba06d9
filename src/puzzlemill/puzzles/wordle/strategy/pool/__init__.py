"""The guesses worth trying for a set of answers, and counting how well each parts it."""
