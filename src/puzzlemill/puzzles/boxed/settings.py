"""The letter box's step takes nothing from config.yaml."""

from puzzlemill.lexicon.declaration import Declaration

DECLARATION = Declaration()
