"""What the grid's step takes from config.yaml."""

from puzzlemill.lexicon.declaration import Declaration, Source

DECLARATION = Declaration(sources={"not_in_filler": Source("puzzles.grid.not_in_filler")})
