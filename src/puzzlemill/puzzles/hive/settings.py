"""What the hive's step takes from config.yaml."""

from puzzlemill.lexicon.declaration import Declaration, defined

DECLARATION = Declaration(settings={"endings": defined("endings", default={}), "avoid": defined("endings", default={})})
