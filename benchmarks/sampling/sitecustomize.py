"""With this folder on PYTHONPATH, the workflow's training jobs take a sample of their steps.

Each network trains on the first batches of one epoch. The CPU seconds that all its other batches
and epochs would have taken are added, as a line, to the file that LEFT_OUT names.
"""

import os
import sys
import time

SECONDS = 20


def sample_training():
    from unparser.papers.shimorina_gardent.opennmt import Seq2Seq
    from unparser.training import checkpoint, loop

    planned = []
    begin, in_batches, fit = checkpoint.Epochs.__init__, Seq2Seq._batches, Seq2Seq._fit

    def one_epoch(self, name, run, total, *parts, **_patience):
        planned.append(total)
        begin(self, name, run, 1, *parts)

    def sampled(batches, size=lambda batch: 1, preparing=0.0):
        # The largest goes first, for the memory that it takes, and is not timed.
        yield max(batches, key=size)
        start, done = time.process_time(), 0
        for batch in batches:
            yield batch
            done += size(batch)
            if (spent := time.process_time() - start) > SECONDS:
                break
        epoch = preparing + spent * sum(map(size, batches)) / done
        with open(os.environ["LEFT_OUT"], "a", encoding="utf-8") as stream:
            print(planned[-1] * epoch - preparing - spent, file=stream)

    def seq2seq_batches(self, dataset, size, shuffle):
        start = time.process_time()
        batches = list(in_batches(self, dataset, size, shuffle))
        preparing = time.process_time() - start
        return sampled(batches, lambda batch: batch.tgt.numel(), preparing) if shuffle else batches

    checkpoint.Epochs.__init__ = one_epoch
    loop.tqdm = lambda batches, *_, **__: sampled(batches)
    Seq2Seq._batches = seq2seq_batches
    # So short a run is not expected to have learned.
    Seq2Seq._fit = lambda *arguments: min(fit(*arguments), 1.0)


if sys.orig_argv[-1].endswith((".train.py", ".train_seq2seq.py")):
    sample_training()
