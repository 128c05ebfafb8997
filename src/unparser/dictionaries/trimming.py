"""Trim a large lexicon of nouns and adjectives to the words on which better sources are silent."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from unparser.dictionaries.listing import Row
from unparser.tree import Node
from unparser.ud import features


def trimmed(lexicon: Iterable[Row], own: Iterable[Row], treebank: Iterable[Node]) -> Iterator[Row]:
    """Leave out the words of `own`, and those whose lemma has no one gender that is undisputed."""
    taken = {(row.lemma, row.upos) for row in own}
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for node in treebank:
        if node.upos == "NOUN" and (gender := _gender(node.feats)):
            seen[node.lemma, node.upos][gender] += 1
    words = defaultdict(list)
    for row in lexicon:
        words[row.lemma, row.upos].append(row)
    for word, rows in words.items():
        # A lemma in both genders stands for two words that an export has merged: `la biólogo`.
        genders = {_gender(row.tags) for row in rows if row.form == row.lemma}
        disputed = word in seen and genders.isdisjoint(("", *seen[word]))
        if len(genders) == 1 and word not in taken and not disputed:
            yield from (both for row in rows for both in _in_each_gender(row))


def _in_each_gender(row: Row) -> list[Row]:
    """A form for either gender must stand in the cells of both, where guesses look for rhymes."""
    if _gender(row.tags):
        return [row]
    cells = ({**features.split(row.tags), "Gender": gender} for gender in ("Masc", "Fem"))
    return [row._replace(tags=features.join(cell)) for cell in cells]


def _gender(feats: str) -> str:
    return features.split(feats).get("Gender", "")
