# What this puzzle says, in print and then in Play.
en:
  bee: Letter wheel
  bee_rules: >-
    Make words of $letters letters or more that use the centre one. Letters may repeat. Four letters score 1, and more
    their number. Using all seven earns 7 more.
  bee_rules_once: >-
    Make words of $letters letters or more that use the centre one, and each letter only as often as it is shown. A
    word can be made of them all.
  bee_aims: "Points: $aims."
  bee_aims_once: "Words: $aims."
  bee_ranks: Starting, Fair, Good, Very good, Excellent, Full score
  bee_blurb: Make words from a ring of letters, always with the one in the centre.
  bee_emblem: tachkem
  bee_intro: The list has $count common {word|words}. Any other real word is a bonus.
  bee_word: Word
  bee_erase: Delete
  bee_shuffle: Shuffle
  bee_centre: $letter, the centre letter
  bee_tally: $found of $count {word|words}, $points {point|points}.
  bee_next: $points more {point|points} to “$rank”.
  bee_again: You have $word already.
  bee_short: $word is too short. A word needs $letters letters.
  bee_stranger: The wheel has no $letter.
  bee_uncentred: $word lacks the centre letter, $letter.
  bee_spent: $word uses $letter more often than the wheel has it.
  bee_found: $word, $points {point|points}.
  bee_pangram: $word uses every letter! $points {point|points}.
  bee_bonus: $word is a bonus word.
  bee_bonuses: Bonus words
  bee_rank: You have reached “$rank”.
  bee_left: Words that are left
  bee_told: A word of $letters letters begins with $start.
  bee_won: Solved, with $points of $full points!
  bee_full: Solved, with the full score of $points!
sv:
  bee: Bokstavshjul
  bee_rules: >-
    Bilda ord på minst $letters bokstäver där mittbokstaven ingår. Bokstäver får upprepas. Fyra bokstäver ger 1 poäng,
    fler ger sitt antal. Alla sju ger 7 extra.
  bee_rules_once: >-
    Bilda ord på minst $letters bokstäver där mittbokstaven ingår. Varje bokstav får användas så många gånger som den
    visas. Det finns ett ord med alla.
  bee_aims: "Poäng: $aims."
  bee_aims_once: "Ord: $aims."
  bee_ranks: På gång, Hyggligt, Bra, Mycket bra, Utmärkt, Full pott
  bee_blurb: Bilda ord av en ring av bokstäver, alltid med den i mitten.
  bee_emblem: tabeklr
  bee_intro: Listan har $count {vanligt|vanliga} ord. Alla andra riktiga ord är bonus.
  bee_word: Ord
  bee_erase: Sudda
  bee_shuffle: Blanda
  bee_centre: $letter, mittbokstaven
  bee_tally: $found av $count ord, $points poäng.
  bee_next: $points poäng kvar till ”$rank”.
  bee_again: Du har redan $word.
  bee_short: $word är för kort. Ett ord behöver $letters bokstäver.
  bee_stranger: Hjulet har inget $letter.
  bee_uncentred: $word saknar mittbokstaven $letter.
  bee_spent: $word har fler $letter än hjulet.
  bee_found: $word, $points poäng.
  bee_pangram: $word har alla bokstäverna! $points poäng.
  bee_bonus: $word är ett bonusord.
  bee_bonuses: Bonusord
  bee_rank: Du har nått ”$rank”.
  bee_left: Ord som återstår
  bee_told: Ett ord på $letters bokstäver börjar på $start.
  bee_won: Löst, med $points av $full poäng!
  bee_full: Löst, med full pott på $points poäng!
