# What this puzzle says, in print and then in Play.
en:
  chain: Word chain
  chain_rules: Each word makes a phrase or compound with the one below it. The letters shown begin the missing words.
  chain_weak: "weak pair: $pair"
  chain_blurb: Fill the chain, in which each word makes a phrase with the next.
  chain_emblem: snow ball park
  chain_intro: >-
    Each word makes a phrase or a compound with the next, as in snow, ball, park. Fill in the words, in any order. The
    letters that show belong to them.
  chain_word: Word $number
  chain_left: $count {word|words} to find.
  chain_misfit: $word does not fit the letters $clue.
  chain_wrong: $word is not the word here.
  chain_right: $word is right.
  chain_told: Word $number is $clue
  chain_won: Solved! The chain is whole.
sv:
  chain: Ordkedja
  chain_rules: >-
    Varje ord bildar ett sammansatt ord med ordet under, ibland med ett s emellan. Bokstäverna som syns inleder orden
    som saknas.
  chain_weak: "svagt par: $pair"
  chain_blurb: Fyll i kedjan, där varje ord bildar en sammansättning med nästa.
  chain_emblem: fot boll spel
  chain_intro: >-
    Varje ord bildar en sammansättning med nästa, som i fot, boll, spel. Ibland kommer ett s emellan. Fyll i orden i
    vilken ordning du vill. Bokstäverna som syns hör till dem.
  chain_word: Ord $number
  chain_left: $count ord kvar att hitta.
  chain_misfit: $word passar inte med bokstäverna $clue.
  chain_wrong: $word är inte ordet här.
  chain_right: $word är rätt.
  chain_told: Ord $number är $clue
  chain_won: Löst! Kedjan är hel.
