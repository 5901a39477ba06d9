# The words on printed pages, by language. English (en) and Swedish (sv) are built in, and a key here replaces theirs.
# To add a language, copy the German, which has every key, and translate it. Leave each $name as it is.
de:
  date: $weekday, $day. $month $year
  weekdays: Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag
  months: Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
  easy: Leicht
  medium: Mittel
  hard: Schwer
  solutions: Lösungen
  or: oder
  wordle: Wordle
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
