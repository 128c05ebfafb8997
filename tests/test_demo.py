"""What `make demo` prints."""

from support import PROJECT, SAMPLES, blocks

import unparser


def test_quotes_hug_even_for_a_model_that_has_hardly_seen_any():
    small = unparser.load(PROJECT / "tests/released/format-3")
    first = blocks(SAMPLES / "en/test.conllu")[0]
    _, quoted, _ = str(small(first)).split('"')
    assert quoted and quoted == quoted.strip()
