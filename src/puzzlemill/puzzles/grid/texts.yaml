# What this puzzle says, in print and then in Play.
en:
  grid: Letter grid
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
  search_clued: Work out each word from its clue.
  search_message: "The first letters that are left, row by row, spell:"
  board: Board
  board_keys: "Keys: the arrows move, Space takes a letter, Enter ends the word."
  board_again: You have found $word already.
  board_tally: $found of $count {word|words}
  grid_blurb: Trace as many words as you can through neighbouring letters.
  grid_emblem: pxe lay sto
  grid_intro: >-
    Join neighbouring letters, diagonals too, into words of $letters letters or more. A word uses no tile twice. Find
    $count familiar {word|words}; rarer ones are a bonus.
  grid_how: Drag across the letters, press them in turn, or type.
  grid_word: Word
  grid_score: $points {point|points}
  grid_short: $word is too short. A word needs $letters letters.
  grid_absent: $word cannot be traced on this board.
  grid_found: $word, $score.
  grid_bonus: $word is a bonus word, $score.
  grid_length: $letters {letter|letters}
  grid_bonuses: Bonus words
  grid_told: A word of $letters letters begins with $start, at the ringed tile.
  grid_won: Solved! You have every familiar word, and $score.
  search_blurb: Find the listed words, hidden in straight lines.
  search_emblem: fkr oue tan
  search_intro: Every word of the list lies in a straight line, in any of the eight directions.
  search_ways: Every word of the list lies in a straight line, running $arrows.
  search_theme: "Theme: $theme."
  search_how: Drag along a word, or press its first letter and then its last.
  search_crooked: "A word lies in a straight line: across, down or diagonally."
  search_wrong: $word is not in the list.
  search_found: You found $word.
  search_done: found
  search_begins: $word begins at the ringed letter, in row $row, column $column.
  search_ends: $word ends in row $row, column $column.
  search_won: Solved! You have found every word.
  search_missing: "Not on the board, and so left out: $words."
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
  search_clued: Lista ut varje ord med hjälp av ledtråden.
  search_message: "De första bokstäverna som blir över, rad för rad, bildar:"
  board: Bräde
  board_keys: "Tangenter: pilarna flyttar, mellanslag tar en bokstav, Enter avslutar ordet."
  board_again: Du har redan hittat $word.
  board_tally: $found av $count ord
  grid_blurb: Bilda så många ord du kan av bokstäver som ligger intill varandra.
  grid_emblem: sxe pel åta
  grid_intro: >-
    Bind ihop bokstäver som ligger intill varandra, även diagonalt, till ord på minst $letters bokstäver. Ett ord får
    inte använda samma ruta två gånger. Det finns $count {vanligt|vanliga} ord att hitta, och ovanligare ord ger bonus.
  grid_how: Dra över bokstäverna, tryck på dem i tur och ordning, eller skriv.
  grid_word: Ord
  grid_score: $points poäng
  grid_short: $word är för kort. Ett ord ska ha minst $letters bokstäver.
  grid_absent: $word går inte att bilda på det här brädet.
  grid_found: $word, $score.
  grid_bonus: $word är ett bonusord, $score.
  grid_length: $letters {bokstav|bokstäver}
  grid_bonuses: Bonusord
  grid_told: Ett ord på $letters bokstäver börjar med $start, i den inringade rutan.
  grid_won: Löst! Du har alla vanliga ord, och $score.
  search_blurb: Hitta orden i listan. De är gömda i raka linjer.
  search_emblem: okt ari esd
  search_intro: Varje ord i listan ligger i en rak linje, åt något av de åtta hållen.
  search_ways: Varje ord i listan ligger i en rak linje, i riktningarna $arrows.
  search_theme: "Tema: $theme."
  search_how: Dra längs ett ord, eller tryck på dess första bokstav och sedan på den sista.
  search_crooked: "Ett ord ligger i en rak linje: vågrätt, lodrätt eller diagonalt."
  search_wrong: $word finns inte i listan.
  search_found: Du hittade $word.
  search_done: hittat
  search_begins: $word börjar vid den inringade bokstaven, på rad $row, kolumn $column.
  search_ends: $word slutar på rad $row, kolumn $column.
  search_won: Löst! Du har hittat alla ord.
  search_missing: "Finns inte på brädet och är därför utelämnat: $words."
