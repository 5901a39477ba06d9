# What this puzzle says, in print and then in Play.
en:
  hive: Word hive
  hive_rules: >-
    Write each word round one number, starting in any circle and going either way. Neighbours share their letters. One
    word is in place already.
  hive_blurb: Fit every word round a hex of the beehive.
  hive_emblem: honeys
  hive_intro: >-
    Each word of the bank goes round one number, from any cell and in either direction. Neighbours share their letters.
    The shaded hex is given.
  hive_how: Press a word and then a hex. Press the hex again to turn the word, or one of its cells to begin there.
  hive_picture: A hive of $size hexes.
  hive_slots: top, top right, bottom right, bottom, bottom left, top left
  hive_cw: clockwise
  hive_ccw: counter-clockwise
  hive_placed: $word is in hex $number, $direction from the $slot.
  hive_ways: It fits in $count ways.
  hive_given: It is the given word.
  hive_placing: Words to place
  hive_used: $word, placed
  hive_word: Word
  hive_hex: Hex
  hive_place: Place
  hive_turn: Turn
  hive_remove: Remove
  hive_no_hex: Choose a hex from 1 to $size.
  hive_no_word: Choose a word to place.
  hive_six: A word must have six letters.
  hive_outside: $word is not in the bank.
  hive_fixed: Hex $number holds the given word, $word, which stays.
  hive_clash: "$word does not fit hex $number: it clashes with the letters of hex $others."
  hive_not_there: "$word cannot begin in that cell: it would clash."
  hive_one_way: $word fits here in this way only.
  hive_empty: You have put no word in hex $number.
  hive_removed: $word is back in the bank.
  hive_standing: $count of $size {hex|hexes} filled.
  hive_misplaced: $word is misplaced in hex $number.
  hive_won: Solved! The hive is full.
  hive_righted: $word was in its right hex, and is now turned the right way.
sv:
  hive: Ordkupa
  hive_rules: >-
    Skriv varje ord runt en siffra, medsols eller motsols och med början i valfri ring. Grannar delar sina bokstäver.
    Ett ord är redan på plats.
  hive_blurb: Placera varje ord runt en siffra i kupan.
  hive_emblem: honung
  hive_intro: >-
    Varje ord i listan ska stå runt ett nummer, med början i valfri cell och åt valfritt håll. Grannar delar bokstäver.
    Det skuggade ordet är givet.
  hive_how: >-
    Tryck på ett ord och sedan på ett nummer. Tryck på numret igen för att vrida ordet, eller på en cell för att börja
    där.
  hive_picture: En bikupa med $size nummer.
  hive_slots: överst, uppe till höger, nere till höger, nederst, nere till vänster, uppe till vänster
  hive_cw: medsols
  hive_ccw: motsols
  hive_placed: $word står runt $number, $direction med början $slot.
  hive_ways: Det passar på $count sätt.
  hive_given: Det är det givna ordet.
  hive_placing: Ord att placera
  hive_used: $word, placerat
  hive_word: Ord
  hive_hex: Nummer
  hive_place: Placera
  hive_turn: Vrid
  hive_remove: Ta bort
  hive_no_hex: Välj ett nummer från 1 till $size.
  hive_no_word: Välj ett ord att placera.
  hive_six: Ett ord ska ha sex bokstäver.
  hive_outside: $word finns inte i listan.
  hive_fixed: Runt $number står det givna ordet, $word, som inte kan ändras.
  hive_clash: "$word passar inte runt $number: det krockar med bokstäverna runt $others."
  hive_not_there: "$word kan inte börja i den cellen: det skulle krocka."
  hive_one_way: $word passar bara på det här sättet här.
  hive_empty: Du har inte placerat något ord runt $number.
  hive_removed: $word är tillbaka i listan.
  hive_standing: $count av $size ord är på plats.
  hive_misplaced: $word är felplacerat runt $number.
  hive_won: Löst! Kupan är full.
  hive_righted: $word låg runt rätt nummer och är nu vänt åt rätt håll.
