"""NumPy, which predicts, against PyTorch, which trains and runs on a GPU."""

import numpy as np
import pytest
from support import SAMPLES

from unparser.draft.draft import Draft
from unparser.formats.gold import example
from unparser.formats.treebank import read_treebank
from unparser.inflection.reading import read
from unparser.nn.transducer import Query
from unparser.nn.transduction import score, transduce
from unparser.ordering.transformer import TreeOrderer
from unparser.runtime.model import Model
from unparser.runtime.pipeline import Pipeline
from unparser.stages import Run
from unparser.training.ordering import fit_orderer

PARSES = read_treebank([SAMPLES / "en/test.conllu"])
EXAMPLES = [example(parse) for parse in PARSES]
TREES, ORDERS = [e.tree for e in EXAMPLES], [e.sentence.order for e in EXAMPLES]


@pytest.fixture(scope="module")
def pipelines():
    """PyTorch's own name for the processor takes the path that `cuda` does."""
    model = Model("en", "cpu")
    parts = zip(("order", "inflect", "contract", "detokenise"), _parts(model.pipeline), strict=True)
    return model.pipeline, Pipeline(*(type(p).load(model.folder / s, "cpu:0") for s, p in parts))


def _parts(pipeline):
    return pipeline.orderer, pipeline.inflector, pipeline.contractor, pipeline.detokeniser


def test_both_write_the_same_sentences(pipelines):
    plain, torched = (Pipeline(*_parts(p)).realise(list(map(Draft, PARSES))) for p in pipelines)
    assert plain == torched


def test_every_network_gives_the_same_scores(pipelines):
    queries = [Query(word, ("VERB", "Tense=Past")) for word in ("zorp", "unfrobnicate", "blay")]

    def scores(pipeline):
        yield pipeline.orderer.score(TREES, ORDERS)
        model, spacing = pipeline.inflector.model, pipeline.detokeniser.junctions
        nodes = [tree.nodes[i] for tree, order in zip(TREES, ORDERS, strict=True) for i in order]
        *others, vectors = model.chooser(read(TREES, ORDERS, nodes, model.attributes)[0])
        lists = [(n.lemma, model.lexicon.candidates(n.lemma, n.upos, n.feats)) for n in nodes]
        yield from (*others, model.chooser.choose(vectors, model.chooser.choices(lists)))
        yield spacing(spacing.text(TREES, [e.sentence.words for e in EXAMPLES]))
        forms = transduce(model.transducer, queries)
        yield score(model.transducer, list(zip(queries, forms, strict=True)))

    for plain, torched in zip(*map(scores, pipelines), strict=True):
        np.testing.assert_allclose(plain, np.asarray(torched), 1e-4, 1e-3)


@pytest.mark.slow
def test_a_saved_orderer_gives_the_scores_that_it_was_trained_to(tmp_path):
    trained = fit_orderer(EXAMPLES, EXAMPLES, Run(settings={"width": 32, "epochs": 3}))
    trained.save(tmp_path)
    saved = TreeOrderer.load(tmp_path, "cpu").score(TREES, ORDERS)
    # The file rounds large matrices to eight bits.
    assert saved == pytest.approx(TreeOrderer(trained).score(TREES, ORDERS), abs=0.1)
    assert max(saved) - min(saved) > 1
