# What this puzzle says, in print and then in Play.
en:
  wordle: Guess the word
  wordle_rules: >-
    Find the word of $letters letters in six guesses. A friend with the answer marks each guess, with a ring for a
    letter in its right place and a line under one that belongs elsewhere.
  wordle_clued: >-
    One everyday word fits all these guesses. A black letter is in its right place, and a ringed one belongs elsewhere.
    Plain letters are not in it, or not that often.
  wordle_blurb: Find the hidden word from the colours of your guesses.
  wordle_emblem: rain torn word
  wordle_intro: >-
    Find the word of $letters letters in $turns guesses. A tick on green is the right letter in the right place, an arrow
    on yellow belongs elsewhere, and a cross on grey is not in the word.
  wordle_strict: "Hard mode: each guess must use what you have learned."
  wordle_keyboard: qwertyuiop asdfghjkl zxcvbnm
  wordle_keys: Keyboard
  wordle_erase: Delete
  wordle_colours: grey, yellow, green
  wordle_guess: Guess
  wordle_left: $turns {guess|guesses} left.
  wordle_length: A guess needs $letters letters.
  wordle_again: You have tried $word already.
  wordle_place: "Hard mode: letter $place must be $letter."
  wordle_missing: "Hard mode: the guess must have $letter."
  wordle_too_few: "Hard mode: the guess must have $letter $times times."
  wordle_scored: "$word: $green green, $yellow yellow."
  wordle_told: Letter $place is $letter.
  wordle_all_known: You know every letter. Type the word.
  wordle_won: Solved in $turns {guess|guesses}!
  wordle_lost: No guesses are left. The word was $word.
  wordle_mode: Mode
  wordle_modes: Normal, Hard, Ultra-hard
  wordle_ultra: "Ultra-hard mode: each guess must fit every clue."
  wordle_unfit: "Ultra-hard mode: $word does not fit the colours of $earlier."
  wordle_spread: Guesses taken
sv:
  wordle: Gissa ordet
  wordle_rules: >-
    Hitta ordet på $letters bokstäver med sex gissningar. En vän med facit rättar varje gissning, med en ring runt en
    bokstav på rätt plats och ett streck under en som ska stå någon annanstans.
  wordle_clued: >-
    Ett vanligt ord stämmer med alla gissningarna. En svart bokstav står rätt, och en inringad ska stå någon annanstans.
    De andra finns inte i ordet, eller inte så ofta.
  wordle_blurb: Hitta det dolda ordet med hjälp av gissningarnas färger.
  wordle_emblem: duka torn bord
  wordle_intro: >-
    Hitta ordet på $letters bokstäver med $turns gissningar. En bock på grönt är rätt bokstav på rätt plats, en pil på
    gult hör hemma på en annan plats och ett kryss på grått finns inte i ordet.
  wordle_strict: "Svårt läge: varje gissning måste använda det du har fått veta."
  wordle_keyboard: qwertyuiopå asdfghjklöä zxcvbnm
  wordle_keys: Tangentbord
  wordle_erase: Radera
  wordle_colours: grå, gul, grön
  wordle_guess: Gissning
  wordle_left: $turns {gissning|gissningar} kvar.
  wordle_length: En gissning ska ha $letters bokstäver.
  wordle_again: Du har redan provat $word.
  wordle_place: "Svårt läge: bokstav $place måste vara $letter."
  wordle_missing: "Svårt läge: gissningen måste innehålla $letter."
  wordle_too_few: "Svårt läge: gissningen måste innehålla $letter $times gånger."
  wordle_scored: "$word: $green {grön|gröna}, $yellow {gul|gula}."
  wordle_told: Bokstav $place är $letter.
  wordle_all_known: Du känner till alla bokstäver. Skriv ordet.
  wordle_won: Löst på $turns {gissning|gissningar}!
  wordle_lost: Gissningarna är slut. Ordet var $word.
  wordle_mode: Läge
  wordle_modes: Vanligt, Svårt, Extra svårt
  wordle_ultra: "Extra svårt läge: varje gissning måste stämma med alla ledtrådar."
  wordle_unfit: "Extra svårt läge: $word stämmer inte med färgerna på $earlier."
  wordle_spread: Antal gissningar
