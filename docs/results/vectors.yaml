# `tree` with and without subword vectors.
languages: [en, es, fr]
seeds: [1]
systems: [tree, tree+vectors]
own_systems:
  tree+vectors: {order: tree-vectors, inflect: contextual, contract: learned, detokenise: learned}
pretrained:
  es: {vectors: FacebookAI/xlm-roberta-base}
  fr: {vectors: FacebookAI/xlm-roberta-base}
