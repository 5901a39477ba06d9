"""What the grid's step takes from config.yaml: nothing but the lexicon."""

from puzzlemill.lexicon.declaration import Declaration

DECLARATION = Declaration()
