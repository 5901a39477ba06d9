# The words that this puzzle has on paper. A workspace's data/raw/print.yaml can add to them.
en:
  chain: Chain Reaction
  chain_rules: Each word makes a phrase or compound with the one below it. The letters shown begin the missing words.
sv:
  chain: Ordkedja
  chain_rules: >-
    Varje ord bildar ett sammansatt ord med ordet under, ibland med ett s emellan. Bokstäverna som syns inleder orden
    som saknas.
