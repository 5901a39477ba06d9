# The texts of printed pages and of Play, by language. English and Swedish are built in, and a key here replaces theirs.
# To add a language, copy the German, which has every key, and translate it. Leave each $name as it is. Of {one|many},
# the first is used if the $name before it is 1. An emblem is the small picture on a site's menu.
de:
  date: $weekday, $day. $month $year
  weekdays: Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
  months: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
  easy: Leicht
  medium: Mittel
  hard: Schwer
  solutions: Lösungen
  answer_page: Lösung auf Seite $page
  contents: Inhalt
  how_to: So geht es
  definitions: Bedeutungen
  proof: Korrekturabzug
  proof_key: Das seltenste Wort jeder Lösung ist unterstrichen. Rechts steht, was einen zweiten Blick verdient.
  proof_rare: seltenes Wort „$word“
  proof_screened: „$word“ ist anstößig oder heikel
  proof_repeat: "kürzlich verwendet: $words"
  chain_weak: "schwaches Paar: $pair"
  search_clued: Errate jedes Wort anhand seines Hinweises.
  search_message: "Die ersten übrigen Buchstaben ergeben, Zeile für Zeile:"
  wordle_clued: >-
    Ein geläufiges Wort passt zu allen Versuchen. Ein schwarzer Buchstabe steht richtig, ein eingekreister gehört
    woandershin. Die anderen kommen nicht oder nicht so oft vor.
  book_puzzles: $count Rätsel
  book_answers: $count {Lösung|Lösungen}
  or: oder
  wordle: Wort raten
  wordle_rules: >-
    Finde das Wort mit $letters Buchstaben in sechs Versuchen. Wer die Lösung hat, kreist jeden Buchstaben am richtigen
    Platz ein und unterstreicht jeden, der woanders hingehört.
  ladder: Wortleiter
  ladder_rules: >-
    Mache aus dem oberen Wort das untere. In jedem Schritt darfst du $moves. Jede Sprosse muss ein Wort sein.
  ladder_par: "Schritte: $steps. Jede ebenso kurze Leiter gilt auch."
  ladder_change: einen Buchstaben ändern
  ladder_add: einen Buchstaben hinzufügen
  ladder_remove: einen Buchstaben streichen
  ladder_anagram: die Buchstaben umstellen
  chain: Wortkette
  chain_rules: >-
    Jedes Wort bildet mit dem Wort darunter ein zusammengesetztes Wort. Mit den gezeigten Buchstaben beginnen die
    gesuchten Wörter.
  hive: Bienenstock
  hive_rules: >-
    Schreibe jedes Wort um eine Zahl herum, von einem beliebigen Kreis aus und in beliebiger Richtung. Nachbarn teilen
    sich ihre Buchstaben. Ein Wort steht schon da.
  grid: Wortgitter
  grid_rules: >-
    Finde Wörter mit mindestens $letters Buchstaben auf benachbarten Feldern, auch diagonal. Kein Feld zählt in einem
    Wort zweimal.
  grid_letters: Buchstaben
  grid_points: Punkte
  grid_worth: $points P.
  grid_each: 2 je Buchstabe
  grid_familiar: "Geläufige Wörter: $count, mit $score Punkten."
  grid_total: "Alle Wörter: $count, mit $score Punkten."
  grid_key: Seltenere Wörter sind kursiv.
  search: Wortsuche
  search_rules: "Jedes Wort ist ohne Leerzeichen in einer geraden Linie versteckt. Die Richtungen: $arrows"
  # From here on, the texts are for Play and the site.
  locale: de-DE
  and: und
  enter: Eingabe
  hint: Tipp
  undo: Zurück
  redo: Vor
  solution: Lösung
  hide: Lösung verbergen
  shown: Das ist die Lösung. Deine Züge bleiben erhalten.
  restart: Neu anfangen
  share: Teilen
  copied: Dein Ergebnis und der Link sind kopiert. Sie verraten keine Lösung.
  copy_it: Kopiere diese Zeilen. Sie verraten keine Lösung.
  print: Drucken
  hints: Du hast $count {Tipp|Tipps} genommen.
  unknown: $word steht nicht in der Wortliste.
  meant: Meintest du $words?
  today: Heute
  archive: Archiv
  todays: Die Rätsel von heute
  latest: Die neuesten Rätsel
  puzzles: Rätsel
  play: Spielen
  begun: Weiterspielen
  solved: Gelöst
  earlier: Tag davor
  later: Tag danach
  solved_of: $solved von $count gelöst
  not_yet: Noch nicht
  comes: Diese Rätsel erscheinen am $day.
  begins: Die ersten Rätsel erscheinen am $day.
  none: Dieses Rätsel gibt es hier nicht.
  failed: Das Rätsel ließ sich nicht laden. Vielleicht bist du offline, oder der Ordner „data“ fehlt neben dieser Seite.
  chain_blurb: Fülle die Kette, in der sich jedes Wort mit dem nächsten verbindet.
  chain_emblem: hand ball spiel
  chain_intro: >-
    Jedes Wort bildet mit dem nächsten ein zusammengesetztes, wie in Hand, Ball, Spiel. Trage die Wörter in beliebiger
    Reihenfolge ein. Die gezeigten Buchstaben gehören dazu.
  chain_word: Wort $number
  chain_left: Noch $count {Wort|Wörter}.
  chain_misfit: $word passt nicht zu den Buchstaben $clue.
  chain_wrong: $word ist hier nicht gesucht.
  chain_right: $word ist richtig.
  chain_told: Wort $number ist $clue
  chain_won: Gelöst! Die Kette ist geschlossen.
  board: Spielfeld
  board_keys: "Tasten: Die Pfeile bewegen, die Leertaste nimmt einen Buchstaben, Enter beendet das Wort."
  board_again: Du hast $word schon gefunden.
  board_tally: $found von $count {Wort|Wörtern}
  grid_blurb: Bilde aus benachbarten Buchstaben möglichst viele Wörter.
  grid_emblem: wxe ort san
  grid_intro: >-
    Verbinde benachbarte Buchstaben, auch diagonal, zu Wörtern mit mindestens $letters Buchstaben. Kein Feld zählt in
    einem Wort zweimal. Finde $count {geläufiges Wort|geläufige Wörter}; seltenere sind ein Bonus.
  grid_how: Ziehe über die Buchstaben, drücke sie nacheinander oder tippe das Wort ein.
  grid_word: Wort
  grid_score: $points {Punkt|Punkte}
  grid_short: $word ist zu kurz. Ein Wort braucht $letters Buchstaben.
  grid_absent: $word lässt sich hier nicht bilden.
  grid_found: $word, $score.
  grid_bonus: $word ist ein Bonuswort, $score.
  grid_length: $letters {Buchstabe|Buchstaben}
  grid_bonuses: Bonuswörter
  grid_told: Ein Wort mit $letters Buchstaben beginnt mit $start, auf dem eingekreisten Feld.
  grid_won: Gelöst! Du hast alle geläufigen Wörter und $score.
  search_blurb: Finde die Wörter der Liste, die in geraden Linien versteckt sind.
  search_emblem: tkr aoe snr
  search_intro: Jedes Wort der Liste liegt in einer geraden Linie, in einer der acht Richtungen.
  search_ways: Jedes Wort der Liste liegt in einer geraden Linie, in den Richtungen $arrows.
  search_theme: "Thema: $theme."
  search_how: Ziehe über ein Wort, oder drücke seinen ersten und dann seinen letzten Buchstaben.
  search_crooked: "Ein Wort liegt in einer geraden Linie: waagerecht, senkrecht oder diagonal."
  search_wrong: $word steht nicht in der Liste.
  search_found: Du hast $word gefunden.
  search_done: gefunden
  search_begins: $word beginnt beim eingekreisten Buchstaben, in Zeile $row, Spalte $column.
  search_ends: $word endet in Zeile $row, Spalte $column.
  search_won: Gelöst! Du hast alle Wörter gefunden.
  hive_blurb: Lege jedes Wort um eine Wabe des Bienenstocks.
  hive_emblem: bienen
  hive_intro: >-
    Jedes Wort der Liste gehört um eine Zahl, von einem beliebigen Kreis aus und in beliebiger Richtung. Nachbarn teilen
    sich ihre Buchstaben. Die dunkle Wabe ist vorgegeben.
  hive_how: >-
    Drücke ein Wort und dann eine Wabe. Drücke die Wabe erneut, um das Wort zu drehen, oder einen Kreis, um dort zu
    beginnen.
  hive_picture: Ein Bienenstock mit $size Waben.
  hive_slots: oben, oben rechts, unten rechts, unten, unten links, oben links
  hive_cw: im Uhrzeigersinn
  hive_ccw: gegen den Uhrzeigersinn
  hive_placed: $word liegt in Wabe $number, $direction von $slot.
  hive_ways: Es passt auf $count Arten.
  hive_given: Es ist das vorgegebene Wort.
  hive_placing: Wörter zum Legen
  hive_used: $word, gelegt
  hive_word: Wort
  hive_hex: Wabe
  hive_place: Legen
  hive_turn: Drehen
  hive_remove: Entfernen
  hive_no_hex: Wähle eine Wabe von 1 bis $size.
  hive_no_word: Wähle ein Wort zum Legen.
  hive_six: Ein Wort muss sechs Buchstaben haben.
  hive_outside: $word steht nicht in der Liste.
  hive_fixed: In Wabe $number bleibt das vorgegebene Wort $word.
  hive_clash: "$word passt nicht in Wabe $number: Es widerspricht den Buchstaben von Wabe $others."
  hive_not_there: $word kann in diesem Kreis nicht beginnen.
  hive_one_way: $word passt hier nur so.
  hive_empty: In Wabe $number hast du kein Wort gelegt.
  hive_removed: $word ist wieder in der Liste.
  hive_standing: $count von $size Waben gefüllt.
  hive_misplaced: $word gehört nicht in Wabe $number.
  hive_won: Gelöst! Der Bienenstock ist voll.
  ladder_blurb: Verwandle ein Wort in ein anderes, Buchstabe für Buchstabe.
  ladder_emblem: haus maus maul
  ladder_intro: Mache aus $start das Wort $end. In jedem Schritt darfst du $moves. Es geht in $par {Schritt|Schritten}.
  ladder_avoid: "Nicht erlaubt: $words."
  ladder_shortest: Jedes Wort braucht mindestens $letters Buchstaben.
  ladder_next: Nächstes Wort
  ladder_so_far: Bisher $steps {Schritt|Schritte}.
  ladder_after: Was kommt nach $word?
  ladder_legal: $word ist ein gültiger Schritt.
  ladder_changes: Von $from zu $word ändern sich $count Buchstaben. Ein Schritt darf nur einen ändern.
  ladder_illegal: Von $from zu $word ist kein einzelner Schritt. Du darfst $moves.
  ladder_again: $word steht schon in deiner Leiter.
  ladder_barred: $word ist in dieser Leiter nicht erlaubt.
  ladder_told: Als Nächstes kommt $word. Danach noch $steps {Schritt|Schritte}.
  ladder_back: Der beste Weg führt zurück über $word, also endet die Leiter nun dort.
  ladder_stuck: Von $word führt kein Weg weiter, also wird es entfernt.
  ladder_hinted: Tipp
  ladder_won: Gelöst in $steps {Schritt|Schritten}, genau nach Vorgabe!
  ladder_over: "Gelöst in $steps {Schritt|Schritten}: $by über der Vorgabe von $par."
  ladder_under: "Gelöst in $steps {Schritt|Schritten}: $by unter der Vorgabe von $par."
  wordle_blurb: Finde das gesuchte Wort anhand der Farben deiner Versuche.
  wordle_emblem: rand torf wort
  wordle_intro: >-
    Finde das Wort mit $letters Buchstaben in $turns Versuchen. Ein Haken auf Grün steht richtig, ein Pfeil auf Gelb
    gehört woandershin, und ein Kreuz auf Grau kommt nicht vor.
  wordle_strict: "Schwerer Modus: Jeder Versuch muss nutzen, was du schon weißt."
  wordle_keyboard: qwertzuiopü asdfghjklöä yxcvbnmß
  wordle_keys: Tastatur
  wordle_erase: Löschen
  wordle_colours: grau, gelb, grün
  wordle_guess: Versuch
  wordle_left: Noch $turns {Versuch|Versuche}.
  wordle_length: Ein Versuch braucht $letters Buchstaben.
  wordle_again: Du hast $word schon versucht.
  wordle_place: "Schwerer Modus: Buchstabe $place muss $letter sein."
  wordle_missing: "Schwerer Modus: Der Versuch muss $letter enthalten."
  wordle_too_few: "Schwerer Modus: Der Versuch muss $letter $times-mal enthalten."
  wordle_scored: "$word: $green grün, $yellow gelb."
  wordle_told: Buchstabe $place ist $letter.
  wordle_all_known: Du kennst alle Buchstaben. Tippe das Wort ein.
  wordle_won: Gelöst in $turns {Versuch|Versuchen}!
  wordle_lost: Keine Versuche mehr. Das Wort war $word.
  bee: Buchstabenrad
  bee_rules: >-
    Bilde Wörter ab $letters Buchstaben, immer mit dem in der Mitte. Buchstaben dürfen sich wiederholen. Vier zählen 1
    Punkt, mehr ihre Anzahl. Alle sieben bringen 7 dazu.
  bee_rules_once: >-
    Bilde Wörter ab $letters Buchstaben, immer mit dem in der Mitte. Jeder Buchstabe zählt nur so oft, wie er dasteht.
    Ein Wort nutzt alle.
  bee_aims: "Punkte: $aims."
  bee_aims_once: "Wörter: $aims."
  bee_ranks: Am Anfang, Ordentlich, Gut, Sehr gut, Ausgezeichnet, Volle Punktzahl
  bee_blurb: Bilde Wörter aus einem Ring von Buchstaben, immer mit dem in der Mitte.
  bee_emblem: tabeklr
  bee_intro: Die Liste hat $count {geläufiges Wort|geläufige Wörter}. Jedes andere echte Wort ist ein Bonus.
  bee_word: Wort
  bee_erase: Löschen
  bee_shuffle: Mischen
  bee_centre: $letter, der Buchstabe in der Mitte
  bee_tally: $found von $count {Wort|Wörtern}, $points {Punkt|Punkte}.
  bee_next: Noch $points {Punkt|Punkte} bis „$rank“.
  bee_again: Du hast $word schon.
  bee_short: $word ist zu kurz. Ein Wort braucht $letters Buchstaben.
  bee_stranger: Das Rad hat kein $letter.
  bee_uncentred: In $word fehlt das $letter aus der Mitte.
  bee_spent: $word hat mehr $letter als das Rad.
  bee_found: $word, $points {Punkt|Punkte}.
  bee_pangram: $word nutzt alle Buchstaben! $points {Punkt|Punkte}.
  bee_bonus: $word ist ein Bonuswort.
  bee_bonuses: Bonuswörter
  bee_rank: Du hast „$rank“ erreicht.
  bee_left: Wörter, die noch fehlen
  bee_told: Ein Wort mit $letters Buchstaben beginnt mit $start.
  bee_won: Gelöst, mit $points von $full Punkten!
  bee_full: Gelöst, mit allen $points Punkten!
  boxed: Buchstabenkasten
  boxed_rules: >-
    Nutze alle Buchstaben in einer Kette von Wörtern ab drei Buchstaben. Jedes beginnt, wo das vorige endet. Wechsle für
    jeden Buchstaben die Seite. Buchstaben dürfen sich wiederholen.
  boxed_par: "Vorgabe: $par {Wort|Wörter}."
  boxed_blurb: Springe von Seite zu Seite und nutze alle Buchstaben in möglichst wenigen Wörtern.
  boxed_emblem: ka st en ro
  boxed_word: Nächstes Wort
  boxed_erase: Löschen
  boxed_used: $letter, genutzt
  boxed_begin: Beginne mit einem beliebigen Wort.
  boxed_left: Noch $count {Buchstabe|Buchstaben}. Das nächste Wort beginnt mit $letter.
  boxed_short: $word ist zu kurz. Ein Wort braucht 3 Buchstaben.
  boxed_stranger: Der Kasten hat kein $letter.
  boxed_same_side: $one und $other liegen auf derselben Seite.
  boxed_start: $word muss mit $letter beginnen.
  boxed_hinted: Tipp
  boxed_told: Als Nächstes kommt $word.
  boxed_stuck: Von $word führt kein Weg weiter, also wird es entfernt.
  boxed_won: Gelöst mit $count {Wort|Wörtern}, genau nach Vorgabe!
  boxed_over: "Gelöst mit $count {Wort|Wörtern}: $by über der Vorgabe von $par."
  boxed_under: "Gelöst mit $count {Wort|Wörtern}: $by unter der Vorgabe von $par!"
  share_hints: $count {Tipp|Tipps}.
  helped: Mit Hilfe gelöst
  lost: Verloren
  gave_up: Aufgegeben
  undone: Du hast einen Versuch zurückgenommen.
  seen: Du hast die Lösung gesehen.
  finished: Alles richtig.
  stands: "Dein erstes Ergebnis bleibt: $result."
  give_up_asked: Wenn du die Lösung ansiehst, gilt das Rätsel als aufgegeben.
  give_up: Aufgeben und zeigen
  keep_playing: Weiterspielen
  close: Schließen
  statistics: Statistik
  stats_played: Gespielt
  stats_solved: Gelöst
  stats_streak: Aktuelle Serie
  stats_best: Längste Serie
  stats_hints: Genommene Tipps
  stats_kept: Deine Ergebnisse liegen nur in diesem Browser. Eine Datei bringt sie auf ein anderes Gerät.
  stats_save: In Datei speichern
  stats_load: Datei laden
  stats_loaded: Die Ergebnisse der Datei sind hinzugefügt.
  stats_bad: Das ist keine Datei mit Ergebnissen. Nichts wurde geändert.
  wordle_mode: Modus
  wordle_modes: Normal, Schwer, Sehr schwer
  wordle_ultra: "Sehr schwerer Modus: Jeder Versuch muss zu allen Hinweisen passen."
  wordle_unfit: "Sehr schwerer Modus: $word passt nicht zu den Farben von $earlier."
  wordle_spread: Versuche
  ladder_spread: Schritte
  boxed_spread: Wörter
  search_missing: "Nicht auf dem Brett, und daher ausgelassen: $words."
  hive_righted: $word lag in der richtigen Wabe und ist nun richtig gedreht.
