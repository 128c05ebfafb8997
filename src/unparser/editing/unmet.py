"""Notice the edits that had no effect, or that the language cannot express."""

from collections.abc import Iterator, Mapping, Sequence

from unparser.sentence import Words
from unparser.stages import Attested, Inflector
from unparser.tree import Tree
from unparser.ud import features
from unparser.ud.agreement import AGREEING
from unparser.ud.relations import NOUNS


def unmet(
    tree: Tree, words: Words, edits: Mapping[int, str], inflector: Inflector
) -> Iterator[tuple[int, str]]:
    """`edits` has the previous form, if it is known, of each node that the user edited."""
    forms = {node: form for form, node in words}
    for index, previous in edits.items():
        node, form = tree.nodes[index], forms[index]
        paradigm = [entry for entry in inflector.paradigm(node.lemma) if entry.upos == node.upos]
        if previous.lower() == form.lower():
            yield index, f"the edit had no effect: {node.lemma!r} is still {form!r}"
        elif pair := _never_seen(node.upos, node.feats, form.lower(), paradigm):
            yield index, f"the edit may not be met: the treebank never has {form!r} with {pair}"
        yield from clashes(tree, forms, index, inflector)


def clashes(
    tree: Tree, forms: Mapping[int, str], head: int, inflector: Inflector
) -> Iterator[tuple[int, str]]:
    """The dependents that the treebank never has with such a head, as `a` with a plural."""
    for child in tree.children[head]:
        form = forms.get(child, "")
        if pair := inflector.agreement().clash(form, tree.nodes[child], tree.nodes[head]):
            yield child, f"the edit cannot be met: {form!r} does not go with {pair}"


def _never_seen(upos: str, feats: str, form: str, paradigm: Sequence[Attested]) -> str | None:
    """A noun's gender that its lemma never has, or a value that leaves it in another's form."""
    if upos not in (*NOUNS, "PRON"):
        return None
    for name, value in features.split(feats).items():
        entries = [e for e in paradigm if e.form == form or (name == "Gender" and upos in NOUNS)]
        seen = {features.split(entry.feats).get(name) for entry in entries} - {None}
        if name in AGREEING and seen and value not in seen:
            return f"{name}={value}"
    return None
