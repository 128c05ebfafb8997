"""Let the networks learn, from a dictionary, the cells that the treebank lacks."""

import random

from unparser.inflection.bundles import Bundles
from unparser.inflection.lexicon import Lexicon
from unparser.inflection.rhymes import Rhymes
from unparser.lexicon.dictionary import Dictionary
from unparser.nn.transducer import Query
from unparser.ud import features

#: The words that the transducer should see of a cell, and of one that rhymes can guess alone.
_WANTED, _WANTED_IF_DENSE = 200, 15
#: More than half as many as the treebank has would crowd out its other parts of speech.
_SHARE, _ALWAYS_ALLOWED = 0.5, 3000


def sample(dictionary: Dictionary, lexicon: Lexicon, attested: int) -> list[tuple[Query, str]]:
    """Words of each cell for the transducer, which has `attested` ones from the treebank."""
    pairs = []
    for upos, table in dictionary.tables.items():
        rhymes = Rhymes(table)
        for cell in table.cells if upos != "AUX" else ():
            seen = len(lexicon.by_cell.get((upos, cell), ()))
            wanted = _WANTED_IF_DENSE - seen if rhymes.is_dense(cell) else _WANTED
            patterns = zip(table.backwards, map(table.pattern, table.numbers), strict=True)
            words = [(word[::-1], pattern) for word, pattern in patterns if cell in pattern.cells]
            for lemma, pattern in random.sample(words, max(0, min(wanted, len(words)))):
                query = Query(lemma, (upos, *features.pairs(cell)))
                pairs.append((query, pattern.forms(lemma, cell)[0]))
    most = max(_ALWAYS_ALLOWED, round(_SHARE * attested))
    return pairs if len(pairs) <= most else random.sample(pairs, most)


def with_cells(bundles: Bundles, dictionary: Dictionary) -> Bundles:
    """So that features can be completed to a cell that only the dictionary has."""
    by_upos = dict(bundles.by_upos)
    for upos, table in dictionary.tables.items():
        known = [set(features.pairs(bundle)) for bundle in by_upos.get(upos, ())]
        new = [c for c in table.cells if not any(set(features.pairs(c)) <= b for b in known)]
        by_upos[upos] = [*by_upos.get(upos, ()), *new]
    return Bundles(by_upos, bundles.implied)
