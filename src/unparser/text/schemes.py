"""Recognise a parser whose relations are not those of UD, and cannot be converted."""

from collections.abc import Collection

from unparser.errors import UnparserError, located
from unparser.text.english.lists import table
from unparser.ud import universal

#: Each with relations that only it has.
_SCHEMES = {
    "TIGER": "ag da mnr mo nk oa oc pd sb svp",
    "ClearNLP": "acomp attr dative npadvmod pobj poss prep relcl",
    "Stanford Chinese": "advmod:rcomp aux:asp aux:modal compound:nn nmod:assmod nmod:prep",
    "Surface-Syntactic UD": "comp:aux comp:obj comp:obl comp:pred udep",
    "Prague": "atr auxk auxp auxv pnom",
}
_UD = {*universal.RELATIONS, *universal.V1_RELATIONS}


def require_ud(
    relations: Collection[str],
    language: str,
    known: Collection[str],
    source: str = "",
    line: int = 0,
) -> None:
    """`known` are the relations of the model, which may have been trained on another scheme."""
    labels = {relation.lower() for relation in relations} - {"root", "punct", "dep", ""}
    if language in ("en", ""):
        labels -= table("relations").keys()
    foreign = labels.difference(known)
    name = next((name for name, own in _SCHEMES.items() if foreign & {*own.split()}), "")
    strange = sorted(label for label in foreign if label.partition(":")[0] not in _UD)
    if name or len(strange) > max(len(labels) / 2, 1):
        examples = ", ".join((strange or sorted(foreign))[:4])
        message = (
            f"the parser's relations ({examples}) are those of {name or 'an unknown scheme'}, "
            "which cannot be converted to Universal Dependencies; parse with Stanza or UDPipe, "
            "and give the CoNLL-U"
        )
        raise UnparserError(located(message, source, line))
