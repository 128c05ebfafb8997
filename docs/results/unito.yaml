# The four languages of Basile & Mazzei, with the inflector cut short to save time.
languages: [en, es, fr, it]
seeds: [1]
systems: [unito]
components:
  inflect:
    hard-attention-relation: {epochs: 2}
