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
  share: Share
  copied: Your result and the link are copied. They give no answer away.
  copy_it: Copy these lines. They give no answer away.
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
  failed: This puzzle could not be loaded. You may be offline, or the folder “data” is not beside this page.
  share_hints: $count {hint|hints}.
  helped: Solved with help
  lost: Lost
  gave_up: Given up
  undone: You took a guess back.
  seen: You have seen the solution.
  finished: That is all correct.
  stands: "Your first result stands: $result."
  give_up_asked: If you see the solution, this puzzle counts as given up.
  give_up: Give up and show it
  keep_playing: Keep playing
  close: Close
  statistics: Statistics
  stats_played: Played
  stats_solved: Solved
  stats_streak: Current streak
  stats_best: Best streak
  stats_hints: Hints taken
  stats_kept: Your results are kept in this browser only. A file can take them to another device.
  stats_save: Save to a file
  stats_load: Load a file
  stats_loaded: The file’s results are added to yours.
  stats_bad: That is not a file of results. Nothing is changed.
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
  share: Dela
  copied: Ditt resultat och länken är kopierade. De avslöjar inget svar.
  copy_it: Kopiera de här raderna. De avslöjar inget svar.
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
  failed: Pusslet gick inte att läsa in. Du kan sakna uppkoppling, eller så ligger inte mappen ”data” bredvid sidan.
  share_hints: $count {ledtråd|ledtrådar}.
  helped: Löst med hjälp
  lost: Förlorat
  gave_up: Uppgivet
  undone: Du tog tillbaka en gissning.
  seen: Du har sett lösningen.
  finished: Allt stämmer.
  stands: "Ditt första resultat står kvar: $result."
  give_up_asked: Om du ser lösningen räknas pusslet som uppgivet.
  give_up: Ge upp och visa den
  keep_playing: Spela vidare
  close: Stäng
  statistics: Statistik
  stats_played: Spelade
  stats_solved: Lösta
  stats_streak: Nuvarande svit
  stats_best: Längsta svit
  stats_hints: Tagna ledtrådar
  stats_kept: Dina resultat sparas bara i den här webbläsaren. Med en fil kan du flytta dem till en annan enhet.
  stats_save: Spara till fil
  stats_load: Läs in fil
  stats_loaded: Filens resultat är tillagda.
  stats_bad: Det är inte en fil med resultat. Inget är ändrat.
