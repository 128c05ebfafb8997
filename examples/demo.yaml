# The whole workflow in miniature, on the sample treebanks.
results: results/demo
treebanks: examples/treebanks
languages: [en, fr]
seeds: [1]
components:
  order:
    delex: &small
      rnn_size: 96
      word_vec_size: 48
      dropout: 0.1
      learning_rate: 0.01
      epochs: 12
      decay_from: 9
    lexical: *small
    tree: {width: 64, layers: 2, epochs: 12}
  inflect:
    hard-attention: &quick {embedding: 32, hidden: 96, epochs: 12}
    hard-attention-relation: *quick
    contextual: {epochs: 12, transducer_epochs: 12}
  contract:
    seq2seq: {rnn_size: 64, epochs: 10, decay_from: 8, learning_rate: 0.01}
