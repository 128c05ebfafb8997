$schema: https://json-schema.org/draft/2020-12/schema
description: The config of the workflow; config.yaml explains every key.
type: object
additionalProperties: false
required: [results, languages, seeds, systems]
$defs:
  name: {type: string, pattern: '^[A-Za-z0-9][A-Za-z0-9_.+-]*$'}
  names: {type: array, items: {$ref: '#/$defs/name'}, uniqueItems: true}
  component: {type: string, pattern: '^[A-Za-z0-9_][A-Za-z0-9_.:+-]*$'}
  path: {type: string, minLength: 1}
  optional-path: {type: [string, 'null'], minLength: 1}
properties:
  results: {$ref: '#/$defs/path'}
  treebanks: {$ref: '#/$defs/optional-path'}
  ewt: {$ref: '#/$defs/optional-path'}
  bundled:
    type: object
    additionalProperties: false
    properties:
      treebanks: {$ref: '#/$defs/optional-path'}
      unimorph: {$ref: '#/$defs/optional-path'}
      lexicons: {$ref: '#/$defs/optional-path'}
  dictionaries:
    type: object
    additionalProperties: {type: array, items: {$ref: '#/$defs/path'}}
  languages: {$ref: '#/$defs/names', minItems: 1}
  systems: {$ref: '#/$defs/names', minItems: 1}
  without_xpos: {$ref: '#/$defs/names'}
  seeds:
    type: array
    minItems: 1
    uniqueItems: true
    # --config gives the items of a list as strings.
    items: {type: [integer, string], minimum: 0, pattern: '^(0|[1-9][0-9]*)$'}
  device: {enum: [auto, cpu, cuda]}
  threads: {type: integer, minimum: 1}
  components:
    type: object
    propertyNames: {enum: [order, inflect, contract, detokenise]}
    additionalProperties:
      type: object
      propertyNames: {$ref: '#/$defs/name'}
      additionalProperties:
        type: object
        properties:
          use: {$ref: '#/$defs/component'}
  vectors:
    type: object
    propertyNames: {$ref: '#/$defs/name'}
    additionalProperties: {$ref: '#/$defs/path'}
  pretrained:
    type: object
    propertyNames: {$ref: '#/$defs/name'}
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        rerank: {$ref: '#/$defs/optional-path'}
        vectors: {$ref: '#/$defs/optional-path'}
  own_systems:
    type: object
    propertyNames: {$ref: '#/$defs/name'}
    additionalProperties:
      type: object
      required: [order, inflect, contract, detokenise]
      propertyNames: {enum: [order, inflect, contract, detokenise]}
      additionalProperties: {$ref: '#/$defs/component'}
  own_treebanks:
    type: object
    propertyNames: {$ref: '#/$defs/name'}
    additionalProperties:
      type: object
      minProperties: 1
      propertyNames: {enum: [train, dev, test, test_input, test_references, repository, tag]}
      properties:
        train: {type: [string, array], minLength: 1, minItems: 1, items: {$ref: '#/$defs/path'}}
      additionalProperties: {$ref: '#/$defs/path'}
      dependentRequired:
        repository: [tag]
        tag: [repository]
        test_input: [test_references]
        test_references: [test_input]
      dependentSchemas:
        repository: {propertyNames: {enum: [repository, tag, test_input, test_references]}}
  submissions:
    type: object
    propertyNames: {$ref: '#/$defs/name'}
    additionalProperties:
      type: object
      minProperties: 1
      propertyNames: {$ref: '#/$defs/name'}
      additionalProperties: {$ref: '#/$defs/path'}
  compare:
    type: array
    uniqueItems: true
    items: {$ref: '#/$defs/names', minItems: 2, maxItems: 2}
  download:
    type: object
    additionalProperties: false
    properties:
      server: {$ref: '#/$defs/path'}
      pins: {$ref: '#/$defs/optional-path'}
