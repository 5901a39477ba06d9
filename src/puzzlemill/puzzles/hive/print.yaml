# The words that this puzzle has on paper. A workspace's data/raw/print.yaml can add to them.
en:
  hive: Bikupan
  hive_rules: >-
    Write each word round one number, starting in any circle and going either way. Neighbours share their letters. One
    word is in place already.
sv:
  hive: Bikupan
  hive_rules: >-
    Skriv varje ord runt en siffra, medsols eller motsols och med början i valfri ring. Grannar delar sina bokstäver.
    Ett ord är redan på plats.
