"""Every trainer and decoder, on a simulated GPU."""

import pytest
import torch
from simulated_gpu import simulated_gpu
from support import SAMPLES, blocks

import unparser
from unparser.experiment.plan import WITHOUT_NETWORK
from unparser.formats.gold import example
from unparser.formats.treebank import read_treebank
from unparser.nn import torch_backend
from unparser.stages import Request, Run
from unparser.store import registry
from unparser.store.components import component_class, load_component
from unparser.training.components import train_component

SEQ2SEQ = {"rnn_size": 16, "word_vec_size": 8, "epochs": 3, "learning_rate": 0.05, "dropout": 0}
HARD_ATTENTION = {"embedding": 8, "hidden": 16, "epochs": 1}
SETTINGS = {
    "tree": {"width": 32, "layers": 1, "epochs": 1},
    "delex": SEQ2SEQ,
    "lexical": SEQ2SEQ,
    "seq2seq": SEQ2SEQ,
    "listnet": {"iterations": 3},
    "contextual": {"epochs": 1, "transducer_epochs": 1},
    "hard-attention": HARD_ATTENTION,
    "hard-attention-relation": HARD_ATTENTION,
    "learned": {"epochs": 1},
}
DECODERS = {
    "order": lambda c, requests, golds: c.order(requests),
    "inflect": lambda c, requests, golds: c.inflect(requests, [gold.order for gold in golds]),
    "contract": lambda c, requests, golds: c.contract(requests, [gold.words for gold in golds]),
    "detokenise": lambda c, requests, golds: c.detokenise(requests, [g.tokens for g in golds]),
}


@pytest.fixture
def gpu():
    with simulated_gpu() as found:
        yield found
    torch_backend._strip.cache_clear()


@pytest.fixture(scope="module")
def examples():
    found = [example(parse) for parse in read_treebank([SAMPLES / "fr/train.conllu"])]
    return [e for e in found if len(e.tree) <= 10][:64]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stage", "name"), [(s, name) for s, names in registry.COMPONENTS.items() for name in names]
)
def test_a_component_trains_and_decodes_as_on_the_cpu(gpu, examples, tmp_path, stage, name):
    recipe, dev = registry.recipe(stage, name, SETTINGS.get(name)), examples[:4]
    train_component(recipe, (examples, dev), Run("fr", 1, "cuda"), tmp_path / "c", tmp_path / "s")
    network = name not in WITHOUT_NETWORK.get(stage, ())
    assert bool(gpu.ran) == network, "the workflow would ask for a GPU in vain, or go without"
    assert gpu.unrepeatable == set() and not torch.are_deterministic_algorithms_enabled()

    def decoded(device):
        gpu.ran.clear()
        component = load_component(component_class(recipe.target), tmp_path / "c", device)
        found = DECODERS[stage](
            component, [Request(e.tree) for e in dev], [e.sentence for e in dev]
        )
        return found, bool(gpu.ran)

    (there, used), (here, unused) = decoded("cuda"), decoded("cpu")
    assert (there, used, unused) == (here, network, False)


def test_a_bundled_model_gives_the_same_sentences(gpu, english):
    trees = blocks(SAMPLES / "en/test.conllu")[:5]
    found = list(map(str, unparser.load("en", device="cuda").pipe(trees)))
    assert gpu.ran and found == list(map(str, english.pipe(trees)))


@pytest.mark.parametrize(
    "mistake",
    [
        lambda x: x + torch.ones(2),
        lambda x: x[:1].numpy(),
        lambda x: torch.ones(2)[x.long()],
        lambda x: torch.nn.Linear(2, 2)(x),
        lambda x: torch.nn.utils.rnn.pack_padded_sequence(x[None], x.long()),
        lambda x: torch.nn.LSTM(2, 2).to("cuda").eval()(x[None])[0].sum().backward(),
    ],
)
def test_the_simulation_refuses_what_cuda_does(gpu, mistake):
    with pytest.raises((RuntimeError, TypeError), match="cpu|cuDNN"):
        mistake(torch.ones(2, device="cuda"))


def test_the_simulation_notices_a_sum_in_no_fixed_order(gpu):
    values = torch.ones(2, device="cuda")
    values.index_add(0, values.long(), values)
    assert gpu.unrepeatable == {"index_add"}
