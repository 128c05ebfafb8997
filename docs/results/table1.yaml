# BL against WO on Finnish, with networks small enough for six runs on two cores.
results: results/table1
languages: [fi]
seeds: [1, 2, 3]
systems: [delex, lexical]
components:
  order:
    delex: &small {rnn_size: 128, word_vec_size: 64, learning_rate: 0.005, epochs: 6, decay_from: 5}
    lexical: *small
  inflect:
    # Tables 1 and 2 score lemmas, so the inflector does not matter.
    hard-attention: {embedding: 8, hidden: 16, epochs: 1}
