# The words that this puzzle has on paper. A workspace's data/raw/print.yaml can add to them.
en:
  wordle: Wordle
  wordle_rules: >-
    Find the word of $letters letters in six guesses. A friend with the answer marks each guess, with a ring for a
    letter in its right place and a line under one that belongs elsewhere.
sv:
  wordle: Wordle
  wordle_rules: >-
    Hitta ordet på $letters bokstäver med sex gissningar. En vän med facit rättar varje gissning, med en ring runt en
    bokstav på rätt plats och ett streck under en som ska stå någon annanstans.
