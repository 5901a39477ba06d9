# The lexicons to build. After an edit, run `make` or `snakemake`. docs/configuration.md explains every key.
# A source may also be a URL. Your own words go in data/raw/<lexicon>/add.txt and remove.txt, your pairs in pairs.csv.
lexicons:
  en: &en
    dialect: us # Whose spellings and phrases are its own.
    alphabet: abcdefghijklmnopqrstuvwxyz # Other accents are folded: sauté becomes saute.
    words: # Plain lists, tiered lists, Hunspell dictionaries or globs.
      - data/raw/en/scowl.tsv.gz
      - data/raw/en/recent.tsv
    stems: [data/raw/en/stems.tsv.gz, data/raw/en/recent.tsv]
    definitions: [data/raw/en/definitions.tsv, data/raw/en/wordnet_definitions.tsv.gz] # The first for a word wins.
    frequency: {wordfreq: en} # Or {file: counts.txt}.
    evidence: # With SCOWL's levels and the frequencies, it says how obscure each word is.
      dictionaries: &dictionaries data/raw/en/dictionaries.tsv.gz
      judgements: [data/raw/en/judgements.tsv, data/raw/en/judgements_us.tsv] # The last row for a word wins.
    tiers:
      levels: {common: 35, standard: 70} # Anything more obscure is rare.
    filters:
      vowels: aeiouy # An entry with none is an abbreviation.
      one_letter_words: ai
      patterns:
        letter plural: "[^aiu]s"
      keep: data/raw/en/keep.txt # Real words that the filters would reject.
    # The language's own lists of offensive and sensitive words always apply. To add to them, or to spare a word:
    # offensive: {lists: data/raw/en/rude.txt, allow: data/raw/en/harmless.txt}
    new_puzzles:
      awkward: data/raw/en/awkward.txt # Names, slips and slang, which no new puzzle relies on.
      dull: data/raw/en/dull.txt # Never a ladder's end or a Wordle's answer.
    puzzles: &english
      ladder:
      grid:
      wordle:
        lengths: [4, 5, 6, 7, 8]
        forms: {s: 0.01, ed: 0.05} # Setters avoid inflected forms with these endings.
      chain: # Closed compounds, such as backyard, are split too.
        phrases: [data/raw/en/wordnet_phrases.txt.gz, data/raw/en/phrases_extra.txt]
        bigrams: data/raw/en/bigrams.tsv.xz
        model_pairs: data/raw/en/model_pairs.parquet # Made by `snakemake scoring`.
        function_words: data/raw/en/function_words.txt
        not_phrases: data/raw/en/not_phrases.txt
        plural_ending: s
      hive:
      bee:
      boxed:

  en-gb:
    <<: *en # As above, but for these keys.
    dialect: gb
    evidence:
      dictionaries: *dictionaries
      judgements: [data/raw/en/judgements.tsv, data/raw/en-gb/judgements.tsv]
    puzzles:
      <<: *english
      chain: {from: en} # It takes the pairs of en, and makes them British.

  sv:
    alphabet: abcdefghijklmnopqrstuvwxyzåäö
    words:
      - data/raw/sv/sv_SE.dic.gz # Expanded by the .aff file beside it.
    frequency: {wordfreq: sv}
    tiers:
      ranks: {common: 20000, standard: 150000} # No levels here, so frequency decides.
    filters:
      vowels: aeiouyåäö
      one_letter_words: iåö
    new_puzzles:
      awkward: data/raw/sv/awkward.txt
      dull: data/raw/sv/dull.txt
    puzzles:
      ladder:
        endings: &swedish
          {s: [""], n: [""], en: [""], et: ["", e], t: [""], r: [""], ar: ["", a, e], er: ["", a], or: [a], na: [""],
           de: ["", a], te: [a], are: ["", a], ast: [""]}
        avoid: {s: ["", a]} # No genitives or passives in a new ladder or hive.
      grid:
      wordle:
        lengths: [4, 5, 6, 7, 8]
        inflections: # Genitives and passives; then definite forms, plurals and tenses.
          - {weight: 0.02, endings: {s: [""]}}
          - weight: 0.3
            endings: {n: [""], en: [""], et: ["", e], ar: ["", a, e], er: ["", a], or: [a], na: [""], de: ["", a], te: [a], at: [a]}
      chain: # With no phrases, its closed compounds are split: fot+boll, fotboll+s+spel.
        function_words: data/raw/sv/function_words.txt
        not_phrases: data/raw/sv/not_phrases.txt
      hive:
        endings: *swedish
        avoid: {s: ["", a]}
      bee:
      boxed:

# `snakemake scoring` makes data/raw/en/model_pairs.parquet again. It needs the scoring extra; see docs/chain.md.
scoring:
  lexicon: en
  model: HuggingFaceTB/SmolLM2-1.7B # A hub id or a folder.

# Dated runs of new puzzles, which `snakemake collections` makes in data/collections/. docs/collections.md has the keys.
collections:
  daily:
    lexicon: en
    days: 7 # From the day of its first run, unless you give a `start`.
    seed: 1
    puzzles: # Each kind takes the options of `new`. Seven difficulties are a week's, from Monday.
      wordle:
      ladder: {difficulty: [easy, easy, medium, medium, medium, hard, hard]}
      chain: {length: 6}
      grid:
      hive:
      bee:
      boxed:
      search: # A shipped theme a day. For lists of your own, in turn: {find: data/raw/en/themes/*.txt}
