# What this puzzle says, in print and then in Play.
en:
  ladder: Word ladder
  ladder_rules: Turn the top word into the bottom one. At each step, $moves. Every rung must be a word.
  ladder_par: It takes $steps steps, and any such ladder is right.
  ladder_change: change one letter
  ladder_add: add a letter
  ladder_remove: remove a letter
  ladder_anagram: rearrange the letters
  ladder_blurb: Turn one word into another, a letter at a time.
  ladder_emblem: cold cord word
  ladder_intro: Turn $start into $end. At each step, $moves to make another word. Par is $par {step|steps}.
  ladder_avoid: Do not use $words.
  ladder_shortest: Every word needs at least $letters letters.
  ladder_next: Next word
  ladder_so_far: $steps {step|steps} so far.
  ladder_after: What comes after $word?
  ladder_legal: $word is a legal step.
  ladder_changes: $from to $word changes $count letters. A step may change only one.
  ladder_illegal: $from to $word is not one step. You may $moves.
  ladder_again: $word is in your ladder already.
  ladder_barred: $word may not be used in this ladder.
  ladder_told: $word comes next. From there it takes $steps more {step|steps}.
  ladder_back: The best way on is back through $word, so the ladder is cut back to it.
  ladder_stuck: No way leads on from $word, so it is taken off.
  ladder_hinted: hint
  ladder_won: Solved in $steps {step|steps}, which is par!
  ladder_over: "Solved in $steps {step|steps}: $by over the par of $par."
  ladder_under: "Solved in $steps {step|steps}: $by under the par of $par."
  ladder_spread: Steps taken
sv:
  ladder: Ordstege
  ladder_rules: Gör om det översta ordet till det nedersta. I varje steg ska du $moves. Varje rad måste vara ett ord.
  ladder_par: Det tar $steps steg, och alla sådana stegar är rätt.
  ladder_change: byta ut en bokstav
  ladder_add: lägga till en bokstav
  ladder_remove: ta bort en bokstav
  ladder_anagram: kasta om bokstäverna
  ladder_blurb: Förvandla ett ord till ett annat, en bokstav i taget.
  ladder_emblem: katt kant sant
  ladder_intro: Gå från $start till $end. I varje steg ska du $moves så att det blir ett nytt ord. Par är $par steg.
  ladder_avoid: Använd inte $words.
  ladder_shortest: Varje ord ska ha minst $letters bokstäver.
  ladder_next: Nästa ord
  ladder_so_far: $steps steg hittills.
  ladder_after: Vad kommer efter $word?
  ladder_legal: $word är ett giltigt steg.
  ladder_changes: Från $from till $word byts $count bokstäver. Ett steg får bara byta en.
  ladder_illegal: Från $from till $word är inte ett steg. Du får $moves.
  ladder_again: $word finns redan i din stege.
  ladder_barred: $word får inte användas i den här stegen.
  ladder_told: Nästa ord är $word. Därifrån behövs $steps steg till.
  ladder_back: Bästa vägen går tillbaka över $word, så stegen kortas dit.
  ladder_stuck: Ingen väg leder vidare från $word, så det tas bort.
  ladder_hinted: ledtråd
  ladder_won: Löst på $steps steg, vilket är par!
  ladder_over: "Löst på $steps steg: $by över par, som är $par."
  ladder_under: "Löst på $steps steg: $by under par, som är $par."
  ladder_spread: Antal steg
