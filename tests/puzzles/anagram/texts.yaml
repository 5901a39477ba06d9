en:
  anagram: Jumble
  anagram_rules: Make one word of all the letters.
  anagram_blurb: Unjumble a word.
  anagram_guess: Word
  anagram_wrong: $word is not it.
  anagram_won: Unjumbled!
