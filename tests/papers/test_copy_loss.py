"""Our shorter way to the seq2seq loss gives what OpenNMT-py's own does."""

import warnings

import pytest
import torch

from unparser.papers.shimorina_gardent.opennmt import CopyLoss, Pair, Seq2Seq, Settings, onmt

#: Words that are written or copied, known or not, repeated, and padding.
PAIRS = [Pair("a b a x", "a a c x"), Pair("b y", "z y"), Pair("c", "c b z a b")]


@pytest.mark.parametrize("force", [False, True])
def test_its_value_and_gradients_are_the_librarys(force):
    torch.manual_seed(1)
    model = Seq2Seq(Settings(rnn_size=8, word_vec_size=4), [["a", "b", "c"]], "cpu")
    network, field = model.network.eval(), model.fields["tgt"].base_field
    results, model.options.copy_attn_force = [], force
    with warnings.catch_warnings(action="ignore"):
        [batch] = model._batches(model._dataset(PAIRS), len(PAIRS), shuffle=False)
        theirs = onmt.utils.loss.build_loss_compute(network, field, model.options)
        for compute in (theirs, CopyLoss(network.generator, force_copy=force)):
            network.zero_grad()
            loss, counts = compute(batch, *network(batch.src[0], batch.tgt, batch.src[1]), 3)
            loss.backward()
            gradients = [p.grad.flatten() for p in network.parameters() if p.grad is not None]
            results.append([loss.item(), counts.xent(), *torch.cat(gradients).tolist()])
    assert results[1] == pytest.approx(results[0], abs=1e-5)
