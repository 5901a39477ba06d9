$schema: https://json-schema.org/draft/2020-12/schema
description: puzzlemill's config.yaml. docs/configuration.md explains each key.
type: object
additionalProperties: false
required: [lexicons]
properties:
  lexicons:
    type: object
    minProperties: 1
    propertyNames: &name
      description: a name of letters, digits, - and _
      pattern: ^[A-Za-z0-9][A-Za-z0-9_-]*$
    additionalProperties: {$ref: "#/$defs/lexicon"}
  collections:
    type: object
    propertyNames: *name
    additionalProperties: {$ref: "#/$defs/collection"}
  keep_builds: {type: integer, minimum: 1}
  allow_shrink: {type: boolean}
  downloads:
    type: object
    additionalProperties: false
    properties:
      timeout: {type: number, exclusiveMinimum: 0, maximum: 3600}
      retries: {type: integer, minimum: 0, maximum: 10}

$defs:
  url: {type: string, description: "an http:// or https:// address", pattern: "^https?://"}
  sha256: {type: string, description: a digest of 64 hexadecimal digits, pattern: "^[0-9a-fA-F]{64}$"}
  path: &path
    type: [string, object]
    minLength: 1
    additionalProperties: false
    if: {type: object}
    then:
      oneOf: [{required: [path]}, {required: [url]}]
    dependentRequired: {sha256: [url]}
    properties: &place
      path: {type: string, minLength: 1}
      url: {$ref: "#/$defs/url"}
      sha256: {$ref: "#/$defs/sha256"}
      encoding: {type: string}
      columns: {type: [string, array], items: {type: string}}
  paths:
    <<: *path
    type: [string, array, object]
    items: {$ref: "#/$defs/path"}
  length: {type: integer, minimum: 1, maximum: 64}
  bounds:
    type: object
    additionalProperties: false
    required: [common, standard]
    properties:
      common: {type: number, minimum: 0}
      standard: {type: number, minimum: 0}
  endings:
    type: object
    minProperties: 1
    propertyNames: {minLength: 1}
    additionalProperties:
      type: array
      minItems: 1
      items: {type: string}

  source: &source
    <<: *path
    properties:
      <<: *place
      affixes: {$ref: "#/$defs/path"}
      tier: {enum: [common, standard, rare]}

  collection:
    type: object
    additionalProperties: false
    required: [puzzles]
    properties:
      lexicon: {type: string}
      title: {type: string, minLength: 1}
      start: {type: string, description: a date like 2027-01-31, pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$"}
      days: {type: integer, minimum: 1, maximum: 3660}
      ahead: {type: integer, minimum: 0, maximum: 3660}
      site_ahead: {type: integer, minimum: 0, maximum: 3660}
      seed: {type: integer}
      names: {type: object, additionalProperties: false} # Each kind of `new` adds its name here.
      logo: {type: string, minLength: 1}
      colour: # Without quotes, YAML takes it for a comment.
        description: a colour like "#0a5" or "#00aa55", in quotes
        type: string
        pattern: ^#?([0-9A-Fa-f]{3}){1,2}\Z
      style: {type: string, minLength: 1}
      puzzles: # Likewise.
        type: object
        minProperties: 1
        additionalProperties: false

  lexicon:
    type: object
    additionalProperties: false
    required: [alphabet, words]
    properties:
      alphabet: {type: string, minLength: 1}
      language: {type: string, description: a language tag such as tr, pattern: "^[A-Za-z]{2,3}([-_][-A-Za-z0-9_.]+)?$"}
      dialect: {enum: [us, gb]}
      accents: {enum: [fold, reject]}
      words:
        <<: *source
        type: [string, array, object]
        minItems: 1
        items: {$ref: "#/$defs/source"}
      stems: {$ref: "#/$defs/paths"}
      definitions: {$ref: "#/$defs/paths"}
      evidence:
        type: object
        additionalProperties: false
        properties:
          dictionaries: {$ref: "#/$defs/paths"}
          judgements: {$ref: "#/$defs/paths"}
      frequency:
        type: object
        additionalProperties: false
        minProperties: 1
        maxProperties: 1
        properties:
          wordfreq: {type: string, minLength: 1}
          file: {$ref: "#/$defs/paths"}
      tiers:
        type: object
        additionalProperties: false
        properties:
          levels: {$ref: "#/$defs/bounds"}
          ranks: {$ref: "#/$defs/bounds"}
      filters:
        type: object
        additionalProperties: false
        properties:
          names: {enum: [reject, keep]}
          phrases: {enum: [reject, join]}
          vowels: {type: string}
          one_letter_words: {type: string}
          min_length: {$ref: "#/$defs/length"}
          max_length: {$ref: "#/$defs/length"}
          patterns:
            type: object
            additionalProperties: {type: string, minLength: 1}
          keep: {$ref: "#/$defs/paths"}
      offensive:
        type: object
        additionalProperties: false
        properties:
          lists: {$ref: "#/$defs/paths"}
          allow: {$ref: "#/$defs/paths"}
          inflections: {$ref: "#/$defs/path"}
      sensitive:
        type: object
        additionalProperties: false
        properties:
          lists: {$ref: "#/$defs/paths"}
          allow: {$ref: "#/$defs/paths"}
      new_puzzles:
        type: object
        additionalProperties: false
        properties:
          awkward: {$ref: "#/$defs/paths"}
          dull: {$ref: "#/$defs/paths"}
      puzzles: # Each puzzle's settings.py adds its own keys here.
        type: object
        additionalProperties: false
        properties: {}
