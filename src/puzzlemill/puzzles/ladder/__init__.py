"""Word ladders: from one word to another, a move at a time, through real words."""
