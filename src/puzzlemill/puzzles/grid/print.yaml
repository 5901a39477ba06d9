# The words that this puzzle has on paper. A workspace's data/raw/print.yaml can add to them.
en:
  grid: Word grid
  grid_rules: >-
    Find words of $letters letters or more along touching tiles, diagonals too. Use no tile twice in a word.
  grid_letters: Letters
  grid_points: Points
  grid_worth: $points pt
  grid_each: 2 a letter
  grid_familiar: There are $count familiar words, worth $score points.
  grid_total: There are $count words in all, worth $score points.
  grid_key: Less familiar words are in italics.
  search: Word search
  search_rules: "Each word is hidden in a straight line, without its spaces. The directions: $arrows"
sv:
  grid: Ordruta
  grid_rules: >-
    Hitta ord på minst $letters bokstäver längs rutor som rör vid varandra, även diagonalt. Ingen ruta får användas två
    gånger i samma ord.
  grid_letters: Bokstäver
  grid_points: Poäng
  grid_worth: $points p
  grid_each: 2 per bokstav
  grid_familiar: "Vanliga ord: $count, värda $score poäng."
  grid_total: "Alla ord: $count, värda $score poäng."
  grid_key: Mindre vanliga ord är kursiva.
  search: Ordjakt
  search_rules: "Varje ord är gömt på en rak linje, utan mellanslag. Orden går åt dessa håll: $arrows"
