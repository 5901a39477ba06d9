$schema: https://json-schema.org/draft/2020-12/schema
description: puzzlemill's config.yaml. docs/configuration.md explains each key.
type: object
additionalProperties: false
required: [lexicons]
properties:
  lexicons:
    type: object
    minProperties: 1
    propertyNames:
      description: a name of letters, digits, - and _
      pattern: ^[A-Za-z0-9][A-Za-z0-9_-]*$
    additionalProperties: {$ref: "#/$defs/lexicon"}

$defs:
  path: {type: string, minLength: 1}
  paths:
    type: [string, array]
    minLength: 1
    items: {$ref: "#/$defs/path"}
  length: {type: integer, minimum: 1, maximum: 64}
  bounds:
    type: object
    additionalProperties: false
    required: [common, standard]
    properties:
      common: {type: number, minimum: 0}
      standard: {type: number, minimum: 0}

  inflection:
    type: object
    additionalProperties: false
    required: [weight, endings]
    properties:
      weight: {type: number, minimum: 0, maximum: 1}
      endings: {$ref: "#/$defs/endings"}
  endings:
    type: object
    minProperties: 1
    propertyNames: {minLength: 1}
    additionalProperties:
      type: array
      minItems: 1
      items: {type: string}

  source:
    type: [string, object]
    minLength: 1
    additionalProperties: false
    required: [path]
    properties:
      path: {$ref: "#/$defs/path"}
      affixes: {$ref: "#/$defs/path"}
      tier: {enum: [common, standard, rare]}

  lexicon:
    type: object
    additionalProperties: false
    required: [alphabet, words]
    properties:
      alphabet: {type: string, minLength: 1}
      accents: {enum: [fold, reject]}
      words:
        type: [string, array]
        minLength: 1
        minItems: 1
        items: {$ref: "#/$defs/source"}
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
      puzzles:
        type: object
        additionalProperties: false
        properties:
          ladder:
            type: [object, "null"]
            additionalProperties: false
          grid:
            type: [object, "null"]
            additionalProperties: false
          wordle:
            type: [object, "null"]
            additionalProperties: false
            properties:
              lengths:
                type: array
                minItems: 1
                items: {$ref: "#/$defs/length"}
              inflections:
                type: array
                items: {$ref: "#/$defs/inflection"}
              answers: {$ref: "#/$defs/paths"}
              guesses: {$ref: "#/$defs/paths"}
              openers:
                type: [integer, string, array]
                description: a number, all, or a list of words such as [salet]
                minimum: 1
                pattern: ^all$
                minItems: 1
                items: {type: string}
              timeout: {type: number, minimum: 0}
          hive:
            type: [object, "null"]
            additionalProperties: false
            properties:
              avoid: {$ref: "#/$defs/endings"}
          chain:
            type: [object, "null"]
            additionalProperties: false
            properties:
              phrases: {$ref: "#/$defs/paths"}
              bigrams: {$ref: "#/$defs/paths"}
              plurals: {$ref: "#/$defs/endings"}
              function_words: {$ref: "#/$defs/paths"}
