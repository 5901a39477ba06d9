# The words that all printed pages share. A workspace's data/raw/print.yaml can add to them.
en:
  date: $weekday $day $month $year
  weekdays: Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
  months: January, February, March, April, May, June, July, August, September, October, November, December
  easy: Easy
  medium: Medium
  hard: Hard
  solutions: Solutions
  or: or
sv:
  date: $weekday $day $month $year
  weekdays: Måndag, Tisdag, Onsdag, Torsdag, Fredag, Lördag, Söndag
  months: januari, februari, mars, april, maj, juni, juli, augusti, september, oktober, november, december
  easy: Lätt
  medium: Medelsvår
  hard: Svår
  solutions: Lösningar
  or: eller
