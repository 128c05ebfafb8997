"""Write a realised sentence as CoNLL-U."""

from collections.abc import Iterator, Mapping, Sequence

from unparser.formats.parse import BLANK, ID_COMMENT, TEXT_COMMENT, Row
from unparser.sentence import UNLINKED, Sentence
from unparser.tree import Tree

_SPACING = ("SpaceAfter=", "SpacesAfter=", "SpacesBefore=")
_OF_THE_FORM = ("Correct", "Translit=")


def to_conllu(
    tree: Tree,
    rows: Sequence[Row],
    sentence: Sentence,
    comments: Sequence[str] = (),
    notes: Mapping[str, object] | None = None,
) -> str:
    """`rows` has the input row of each node. `notes` are comments that replace those of their name.

    Raw seq2seq output, which may drop, repeat or invent words, is still written as one tree.
    """
    heads, lines, number = _heads(tree, sentence), [], 0
    for index, (form, words, space) in enumerate(sentence.tokens, 1):
        spacing = list(_spacing(space)) if index < len(sentence.tokens) else []
        if len(words) > 1:
            span = f"{number + 1}-{number + len(words)}"
            lines.append(_line(span, form, *[""] * 7, "|".join(spacing)))
            spacing = []
        for word in words:
            row = (
                rows[word.node]
                if word.node != UNLINKED
                else Row(0, "", word.form, "X", "", "", 0, "")
            )
            stale = _SPACING if word.form == row.form else _SPACING + _OF_THE_FORM
            misc = [item for item in row.misc.split("|") if item and not item.startswith(stale)]
            head = heads[number]
            number += 1
            tags = row.lemma, row.upos, row.xpos, row.feats
            deprel = row.deprel or ("dep" if head else "root")
            lines.append(
                _line(number, word.form, *tags, head, deprel, "", "|".join(misc + spacing))
            )
    return "\n".join([*_comments(comments, {**(notes or {}), "text": sentence}), *lines, "\n"])


def _heads(tree: Tree, sentence: Sentence) -> list[int]:
    ids: dict[int, int] = {}
    for number, node in enumerate(sentence.order, 1):
        ids.setdefault(node, number)
    root = ids[min(ids, key=lambda node: (node == UNLINKED, node))]
    heads = []
    for number, node in enumerate(sentence.order, 1):
        above = () if node == UNLINKED else tree.ancestors(node)
        heads.append(0 if number == root else next((ids[a] for a in above if a in ids), root))
    return heads


def _comments(comments: Sequence[str], notes: dict[str, object]) -> Iterator[str]:
    for comment in comments:
        name = comment.lstrip("# ").partition("=")[0].strip()
        name = "sent_id" if ID_COMMENT.fullmatch(comment) else name
        if name in notes:
            yield f"# {name} = {notes.pop(name)}"
        elif not TEXT_COMMENT.fullmatch(comment):
            yield comment
    yield from (f"# {name} = {value}" for name, value in notes.items())


def _spacing(space: str) -> Iterator[str]:
    if not space:
        yield "SpaceAfter=No"
    elif space != " ":
        yield "SpacesAfter=" + "".join("\\s" if c == " " else f"\\u{ord(c):04X}" for c in space)


def _line(*columns: object) -> str:
    return "\t".join(str(column) or BLANK for column in columns)
