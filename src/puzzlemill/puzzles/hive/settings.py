"""What the hive's step takes from config.yaml."""

from puzzlemill.lexicon.declaration import Declaration, defined

DECLARATION = Declaration(settings={"avoid": defined("endings", default={})})
