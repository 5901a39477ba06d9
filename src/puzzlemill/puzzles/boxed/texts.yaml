# What this puzzle says, in print and then in Play.
en:
  boxed: Letter box
  boxed_rules: >-
    Use every letter in a chain of words, each of three letters or more and each beginning with the end of the last.
    Go to another side for every letter. Letters may be used again.
  boxed_par: Par is $par {word|words}.
  boxed_blurb: Cross the box from side to side, in as few words as will use every letter.
  boxed_emblem: bo xe dr an
  boxed_word: Next word
  boxed_erase: Delete
  boxed_used: $letter, used
  boxed_begin: Begin with any word.
  boxed_left: $count {letter|letters} left. The next word begins with $letter.
  boxed_short: $word is too short. A word needs 3 letters.
  boxed_stranger: The box has no $letter.
  boxed_same_side: $one and $other are on the same side.
  boxed_start: $word must begin with $letter.
  boxed_hinted: hint
  boxed_told: $word comes next.
  boxed_stuck: No way leads on from $word, so it is taken off.
  boxed_won: Solved in $count {word|words}, which is par!
  boxed_over: "Solved in $count {word|words}: $by over the par of $par."
  boxed_under: "Solved in $count {word|words}: $by under the par of $par!"
  boxed_spread: Words taken
sv:
  boxed: Bokstavslåda
  boxed_rules: >-
    Använd alla bokstäver i en kedja av ord på minst tre bokstäver. Varje ord börjar där det förra slutade. Byt sida
    för varje bokstav. Bokstäver får användas igen.
  boxed_par: Par är $par ord.
  boxed_blurb: Gå från sida till sida, och använd alla bokstäver i så få ord som möjligt.
  boxed_emblem: lå da ke rn
  boxed_word: Nästa ord
  boxed_erase: Sudda
  boxed_used: $letter, använd
  boxed_begin: Börja med vilket ord du vill.
  boxed_left: $count {bokstav|bokstäver} kvar. Nästa ord börjar på $letter.
  boxed_short: $word är för kort. Ett ord behöver 3 bokstäver.
  boxed_stranger: Lådan har inget $letter.
  boxed_same_side: $one och $other står på samma sida.
  boxed_start: $word måste börja på $letter.
  boxed_hinted: ledtråd
  boxed_told: Nästa ord är $word.
  boxed_stuck: Ingen väg leder vidare från $word, så det tas bort.
  boxed_won: Löst med $count ord, vilket är par!
  boxed_over: "Löst med $count ord: $by över par, som är $par."
  boxed_under: "Löst med $count ord: $by under par, som är $par!"
  boxed_spread: Antal ord
