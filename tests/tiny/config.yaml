# A configuration small enough to check by eye, which the tests run the real Snakefile on.
lexicons:
  en:
    alphabet: abcdefghijklmnopqrstuvwxyz
    words: [data/raw/en/levels.tsv, data/raw/en/*.txt]
    frequency: {file: data/raw/en/counts.csv}
    filters: {vowels: aeiouy, one_letter_words: ai}
    offensive: {lists: data/raw/en/rude.txt}
    puzzles:
      ladder:
      grid:
      wordle: {lengths: [4, 5]}
      chain: {phrases: data/raw/en/phrases.txt}
  sv:
    alphabet: abcdefghijklmnopqrstuvwxyzåäö
    words: data/raw/sv/sv.dic
    puzzles:
      ladder:
