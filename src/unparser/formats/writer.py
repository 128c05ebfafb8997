"""Write a realised sentence as CoNLL-U."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from unparser.formats import misc
from unparser.formats.comments import comment_lines
from unparser.formats.parse import BLANK, Multiword, Parse, Row
from unparser.sentence import UNLINKED, Sentence, Token, Word
from unparser.tree import Tree
from unparser.ud import features


def to_conllu(
    tree: Tree,
    rows: Sequence[Row],
    sentence: Sentence,
    comments: Sequence[str] = (),
    notes: Mapping[str, object] | None = None,
) -> str:
    return serialised(as_parse(tree, rows, sentence, comments, notes or {}))


def as_parse(
    tree: Tree,
    rows: Sequence[Row],
    sentence: Sentence,
    comments: Sequence[str],
    notes: Mapping[str, object],
) -> Parse:
    """`rows` has the input row of each node. `notes` are comments that replace those of their name.

    Raw seq2seq output, which may drop, repeat or invent words, still makes one tree.
    """
    sentence = Sentence(tuple(part for token in sentence.tokens for part in _spaceless(token)))
    written = [
        Row(0, "", form, "X", "", "", 0, "") if node == UNLINKED else rows[node]
        for form, node in sentence.words
    ]
    ids = {row.id: number for number, row in enumerate(written, 1)}
    same_order = all(old == new for old, new in ids.items())
    same_forms = [word.form == row.form for word, row in zip(sentence.words, written, strict=True)]
    text = Parse((), comments=tuple(comments)).text
    same_text = same_order and all(same_forms) and text in (None, str(sentence))
    heads, new, spans = _heads(tree, sentence), list[Row](), []
    for index, (form, words, space) in enumerate(sentence.tokens, 1):
        spacing = list(misc.spacing(space)) if index < len(sentence.tokens) else []
        if len(words) > 1:
            spans.append(Multiword(len(new) + 1, len(new) + len(words), form, "|".join(spacing)))
            spacing = []
        for at, word in enumerate(words, len(new)):
            row, stale = written[at], misc.stale(same_forms[at], same_order, same_text)
            items = "|".join([*misc.carried(row.misc, stale, ids), *spacing])
            deprel = row.deprel or ("dep" if heads[at] else "root")
            tags = _tags(row, word.form)
            new.append(Row(at + 1, word.form, *tags, heads[at], deprel, items, row.line))
    above = comment_lines(comments, {**notes, "text": sentence})
    return Parse(tuple(new), tuple(spans), tuple(above))


def serialised(parse: Parse) -> str:
    lines, spans = list(parse.comments), {span.first: span for span in parse.multiwords}
    for row in parse.rows:
        if span := spans.get(row.id):
            lines.append(_line(f"{span.first}-{span.last}", span.form, *[""] * 7, span.misc))
        lines.append(_line(*row[:8], "", row.misc))
    return unicodedata.normalize("NFC", "\n".join([*lines, "\n"]))


def _spaceless(token: Token) -> Iterator[Token]:
    """UD allows no space in a multiword token, so `New York's` is two tokens that touch."""
    form, words, space = token
    if len(words) == 1 or len(form.split()) == 1:
        yield token
        return
    forms = [word.form for word in words]
    between = "" if "".join(forms).lower() == form.lower() else " "
    if not between:
        ends = accumulate(map(len, forms))
        forms = [form[end - len(part) : end] for part, end in zip(forms, ends, strict=True)]
    for count, (part, word) in enumerate(zip(forms, words, strict=True), 1):
        yield Token(part, (Word(part, word.node),), between if count < len(words) else space)


def _tags(row: Row, form: str) -> tuple[str, str, str, str]:
    """Only the first part of a word that was typed apart has a lemma. A typo can be mended."""
    is_part = row.lemma_missing and row.deprel.partition(":")[0] == "goeswith"
    mended = "Typo" in row.feats and form.lower() != row.form.lower()
    feats = features.without(row.feats, "Typo") if mended else row.feats
    return BLANK if is_part else row.lemma, row.upos or "X", row.xpos, feats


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


def _line(*columns: object) -> str:
    return "\t".join(str(column) or BLANK for column in columns)
