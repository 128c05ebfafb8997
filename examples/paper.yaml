# The two papers' systems with the papers' own settings. docs/papers.md lists what still differs.
#   snakemake --cores 8 tables report --configfile examples/paper.yaml
# On the sample treebanks, name examples/demo.yaml before this file.
results: results/paper
systems: [delex, lexical, unito]

components:
  order:
    # Shimorina & Gardent (2019), §4.1.
    delex: &seq2seq
      siblings: shuffled
      layers: 1
      encoder_type: rnn
      rnn_size: 450
      word_vec_size: 300
      dropout: 0.3
      batch_size: 64
      optim: sgd
      learning_rate: 1.0
      epochs: 20
      # So the rate halves only when dev does not gain.
      decay_from: 20
      patience: 0
      # The mean of the paper's best epochs.
      keep_epoch: 17
      beam_size: 5
    lexical: *seq2seq
    # Basile & Mazzei (2018), §2.2, with the constants of the ListNet program that they cite.
    # Its step leaves its regularisation out.
    listnet:
      true_scores: positions
      optimiser: descent
      learning_rate: 0.00001
      iterations: 10
      regularisation: [0]
  inflect:
    # The defaults of Aharoni & Goldberg's program, which both papers run.
    hard-attention: &hard-attention
      embedding: 200
      hidden: 200
      layers: 2
      dropout: 0
      optimiser: adam
      epochs: 20
      examples: tokens
    hard-attention-relation: *hard-attention
  contract:
    # The paper's C_s2s translates whole sentences, which takes longer to learn. It gives no settings.
    seq2seq:
      window: 0
      batch_size: 32
      epochs: 20
      decay_from: 12
    mined:
      filtered: false

# Basile & Mazzei also used Polyglot's vectors, and trained Italian on four treebanks of UD 2.1.
# Run these with systems: [unito], since Shimorina & Gardent's systems would train on the four too.
# vectors: {it: polyglot-it.txt}
# own_treebanks:
#   it:
#     train: [it-ud-train.conllu, it_pud-ud-test.conllu, it_partut-ud-train.conllu, it_postwita-ud-train.conllu]
#     dev: it-ud-dev.conllu
#     test: it-ud-test.conllu
