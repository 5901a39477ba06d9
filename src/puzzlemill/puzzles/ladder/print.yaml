# The words that this puzzle has on paper. A workspace's data/raw/print.yaml can add to them.
en:
  ladder: Word ladder
  ladder_rules: Turn the top word into the bottom one. At each step, $moves. Every rung must be a word.
  ladder_par: It takes $steps steps, and any such ladder is right.
  ladder_change: change one letter
  ladder_add: add a letter
  ladder_remove: remove a letter
  ladder_anagram: rearrange the letters
sv:
  ladder: Ordstege
  ladder_rules: Gör om det översta ordet till det nedersta. I varje steg ska du $moves. Varje rad måste vara ett ord.
  ladder_par: Det tar $steps steg, och alla sådana stegar är rätt.
  ladder_change: byta ut en bokstav
  ladder_add: lägga till en bokstav
  ladder_remove: ta bort en bokstav
  ladder_anagram: kasta om bokstäverna
