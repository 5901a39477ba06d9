"""What the search has learnt of each set of answers."""
