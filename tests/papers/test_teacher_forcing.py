"""Our way through the seq2seq network in training gives what OpenNMT-py's own does."""

import warnings

import pytest
import torch

from unparser.papers.shimorina_gardent import opennmt
from unparser.papers.shimorina_gardent.opennmt import CopyLoss, Pair, Seq2Seq, Settings

PAIRS = [Pair("a b a x", "a a c x"), Pair("b y", "z y"), Pair("c", "c b z a b")]


def theirs_and_ours(products, **settings):
    """The loss and all the gradients of each."""
    torch.manual_seed(1)
    model = Seq2Seq(Settings(rnn_size=8, word_vec_size=8, **settings), [["a", "b", "c"]], "cpu")
    network = model.network
    for weight in network.parameters():
        torch.nn.init.uniform_(weight, -0.6, 0.6)
    ours = opennmt.TeacherForcing(network, products)
    [batch] = model._batches(model._dataset(PAIRS), len(PAIRS), shuffle=False)
    for run, precision in ((network, torch.float32), (ours, products)):
        torch.manual_seed(2)
        network.zero_grad()
        outputs = run(batch.src[0], batch.tgt, batch.src[1])
        loss, _ = CopyLoss(network.generator, precision)(batch, *outputs)
        loss.backward()
        gradients = [p.grad.flatten() for p in network.parameters() if p.grad is not None]
        yield torch.cat([loss.detach()[None], *gradients]).tolist()


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"encoder_type": "rnn"},
        {"encoder_type": "mean"},
        {"encoder_type": "mean", "layers": 2},
        # Between layers the library drops out a packed sequence, and so draws other numbers.
        {"layers": 2, "dropout": 0.0},
    ],
    ids=str,
)
def test_the_loss_and_gradients_are_the_librarys(settings):
    with warnings.catch_warnings(action="ignore"):
        theirs, ours = theirs_and_ours(torch.float32, **settings)
    assert ours == pytest.approx(theirs, abs=1e-5)


def test_products_in_sixteen_bits_stay_close():
    with warnings.catch_warnings(action="ignore"):
        theirs, ours = theirs_and_ours(torch.bfloat16)
    assert ours == pytest.approx(theirs, abs=0.02, rel=0.02)
    assert ours != pytest.approx(theirs, abs=1e-5)
