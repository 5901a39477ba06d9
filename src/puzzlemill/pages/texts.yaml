# What all pages say, in print and then in Play. texts.py describes the fields.
en:
  date: $weekday $day $month $year
  weekdays: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  months: January, February, March, April, May, June, July, August, September, October, November, December
  easy: Easy
  medium: Medium
  hard: Hard
  solutions: Solutions
  answer_page: Answer on page $page
  contents: Contents
  how_to: How to play
  definitions: Definitions
  proof: Proof
  proof_key: The rarest word of each solution is underlined. On the right is what deserves a second look.
  proof_rare: rare word “$word”
  proof_screened: “$word” is offensive or sensitive
  proof_repeat: "recent repeat: $words"
  book_puzzles: $count {puzzle|puzzles}
  book_answers: $count {solution|solutions}
  or: or
  locale: en-GB
  and: and
  enter: Enter
  hint: Hint
  undo: Undo
  redo: Redo
  solution: Solution
  hide: Hide solution
  shown: This is the solution. Your own moves are kept.
  restart: Start again
  share: Copy link
  copied: The link is copied. It holds the puzzle, and not your moves or the answer.
  copy_it: Copy the link from the address bar. It holds the puzzle, and not your moves or the answer.
  print: Print
  hints: You took $count {hint|hints}.
  unknown: $word is not in the word list.
  meant: Did you mean $words?
  today: Today
  archive: Archive
  todays: Today’s puzzles
  latest: The latest puzzles
  puzzles: Puzzles
  play: Play
  begun: Continue
  solved: Solved
  earlier: Day before
  later: Day after
  solved_of: $solved of $count solved
  not_yet: Not yet
  comes: These puzzles come on $day.
  begins: The first puzzles come on $day.
  none: There is no such puzzle here.
  failed: This puzzle could not be loaded. The folder “data” must lie beside this page.
sv:
  date: $weekday $day $month $year
  weekdays: Måndag, Tisdag, Onsdag, Torsdag, Fredag, Lördag, Söndag
  months: januari, februari, mars, april, maj, juni, juli, augusti, september, oktober, november, december
  easy: Lätt
  medium: Medelsvår
  hard: Svår
  solutions: Lösningar
  answer_page: Lösning på sidan $page
  contents: Innehåll
  how_to: Så gör du
  definitions: Förklaringar
  proof: Korrektur
  proof_key: Det ovanligaste ordet i varje lösning är understruket. Till höger står det som tål en extra titt.
  proof_rare: ovanligt ord ”$word”
  proof_screened: ”$word” är stötande eller känsligt
  proof_repeat: "nyligen använt: $words"
  book_puzzles: $count pussel
  book_answers: $count {lösning|lösningar}
  or: eller
  locale: sv-SE
  and: och
  enter: Svara
  hint: Ledtråd
  undo: Ångra
  redo: Gör om
  solution: Lösning
  hide: Dölj lösningen
  shown: Det här är lösningen. Dina egna drag finns kvar.
  restart: Börja om
  share: Kopiera länk
  copied: Länken är kopierad. Den innehåller pusslet, men inte dina drag eller svaret.
  copy_it: Kopiera länken från adressfältet. Den innehåller pusslet, men inte dina drag eller svaret.
  print: Skriv ut
  hints: Du tog $count {ledtråd|ledtrådar}.
  unknown: $word finns inte i ordlistan.
  meant: Menade du $words?
  today: I dag
  archive: Arkiv
  todays: Dagens pussel
  latest: De senaste pusslen
  puzzles: Pussel
  play: Spela
  begun: Fortsätt
  solved: Löst
  earlier: Dagen före
  later: Dagen efter
  solved_of: $solved av $count lösta
  not_yet: Inte än
  comes: De här pusslen kommer $day.
  begins: De första pusslen kommer $day.
  none: Det pusslet finns inte här.
  failed: Pusslet gick inte att läsa in. Mappen ”data” måste ligga bredvid den här sidan.
