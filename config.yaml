# With no options, this is the evaluation of Shimorina & Gardent (2019) with our settings, and with
# the other systems beside theirs. examples/paper.yaml has the papers' own settings.
# docs/reproduce.md is the guide.

# The output folder.
results: results
# A folder of <language>/{train,dev,test}.conllu. Without one, UD 2.0 is downloaded.
treebanks: null
languages: [ar, cs, en, es, fi, fr, it, nl, pt, ru]
seeds: [1, 2, 3]
# There are also tree+dictionary, tree+lm, and your own.
systems: [delex, lexical, unito, tree]
# auto, cpu or cuda, for every job that runs a network. With auto, --resources gpu=1 keeps jobs from
# sharing a card, and gpu=0 hides it unless CUDA_VISIBLE_DEVICES is set.
device: auto
# For each training job. One thread a job makes the most of a CPU when there are many jobs.
threads: 1

# Portuguese XPOS gives the word order away. In the others it is missing, or mixed when several
# treebanks are joined.
without_xpos: [cs, fi, fr, it, pt, ru]

# Settings, by stage and name. `use` makes a new name for a component with other settings. Those of
# a component whose extra is not installed beside Snakemake are checked only by its job.
components:
  order:
    delex: &seq2seq
      layers: 1
      rnn_size: 450
      word_vec_size: 300
      batch_size: 64
      beam_size: 5
      # These are not the paper's; docs/papers.md says why.
      encoder_type: brnn
      optim: adam
      learning_rate: 0.002
      epochs: 12
      decay_from: 8
    lexical: *seq2seq
  inflect:
    hard-attention: &hard-attention
      embedding: 48
      hidden: 128
      layers: 1
    hard-attention-relation: *hard-attention

# For unito, by language: a word2vec text file or a pretrained encoder. Without one, vectors are
# built from the training text.
vectors: {}

# For tree+dictionary, by language: files, or the packages that `unparser train --dictionary` reads.
dictionaries: {}

# For tree+lm, by language. NAME or OWNER/NAME is a model on Hugging Face, unless it ends like a file
# of vectors or begins with a file or folder that exists. Anything else is a path. To download one,
# Snakemake's own environment needs the extra `pretrained`.
pretrained:
  en:
    rerank: distilbert/distilgpt2
    vectors: FacebookAI/xlm-roberta-base

# By name, a component for each stage.
own_systems: {}
# By language: train, dev and test, or a repository and tag; and any test_input and test_references.
# Czech's four training files count as official when downloaded, but not once joined into one.
own_treebanks: {}
# Ready-made outputs, by name and language.
submissions: {}
# Pairs of systems or submissions, for results/comparisons.csv.
compare: []

download:
  # Or a mirror that serves OWNER/REPOSITORY/raw/COMMIT/FILE, and for own_treebanks
  # OWNER/REPOSITORY/archive/refs/tags/TAG.tar.gz. Another server fetches nothing again.
  server: https://github.com
  # A table like workflow/ud-2.0.tsv, which is the default.
  pins: null
# A folder with UD English-EWT 2.16's train.conllu and dev.conllu, for the target results/bundled/en.
# Without one, they are downloaded.
ewt: null
# For results/bundled/es, fr and pt.
bundled:
  # A folder of <language>/{train,dev}.conllu. Without one, the treebanks of `unparser install`.
  treebanks: null
  # A folder of {es,pt}-train.tsv, UniMorph tables to add to the dictionaries in packages.
  unimorph: null
  # A folder of {es,pt}.tsv.gz, large tables of lemma, UPOS, features and form to add as well.
  lexicons: null
