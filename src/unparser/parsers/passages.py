"""Plain text as parsed sentences, each with its place in the author's bytes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from unparser.errors import InputError
from unparser.formats.parse import Parse
from unparser.language.quotation import quotations
from unparser.parsers.documents import Document, SpacyToken, spacy_parse, spacy_sentences
from unparser.parsers.doubts import doubt
from unparser.parsers.english import disguises
from unparser.parsers.pipelines import Pipeline
from unparser.parsers.proofreading import Proofreader
from unparser.parsers.veil import Veil

MAX_CHARACTERS = 100_000


class Placed(NamedTuple):
    """A sentence, or why it has no tree, and where it stands in its veil's text."""

    parse: Parse | InputError
    start: int
    end: int


class Passage(NamedTuple):
    veil: Veil
    sentences: list[Placed]
    source: str = ""
    line: int = 0


def require_short(text: str, source: str = "", line: int = 0) -> None:
    if len(text) > MAX_CHARACTERS:
        message = f"this text is longer than the limit of {MAX_CHARACTERS} characters; split it"
        raise InputError(message, source, line)


def passage_of(document: Document, proofreader: Proofreader) -> Passage:
    """Text that the user has parsed."""
    veil, sentences, end = Veil.over(document.text, markup=False), [], 0
    for tokens in spacy_sentences(document):
        text = " ".join(tokens[0].doc[tokens[0].i : tokens[-1].i + 1].text.split())
        start = veil.text.index(text, end)
        sentences.append(Placed(_parse(tokens, (), proofreader), start, end := start + len(text)))
    return _with_quotations(Passage(veil, sentences))


def parsed(
    pipeline: Pipeline,
    proofreader: Proofreader,
    texts: Sequence[str],
    source: str = "",
    first: int = 0,
) -> list[Passage]:
    """`first` is the line of the first text, if they come from a file."""
    veils, english = list(map(Veil.over, texts)), pipeline.lang == "en"
    passages = []
    # Outside a zone, spaCy keeps every word that it has ever read.
    with pipeline.memory_zone():
        shown = (_tokenised(pipeline, veil) for veil in veils)
        for number, (veil, document) in enumerate(zip(veils, pipeline.pipe(shown), strict=True)):
            place = source, first and first + number
            sentences = []
            for tokens in spacy_sentences(document):
                forms = [veil.text[token.idx : token.idx + len(token)] for token in tokens]
                parse = _parse(tokens, forms, proofreader, *place)
                sentences.append(Placed(parse, tokens[0].idx, tokens[-1].idx + len(tokens[-1])))
            passages.append(Passage(veil, sentences, *place))
        if english:
            _look_again(pipeline, proofreader, passages)
    return list(map(_with_quotations, passages))


def narration(passage: Passage) -> Passage:
    """Without the sentences that it quotes, unless it is all quotation."""
    outside = [
        placed
        for placed in passage.sentences
        if isinstance(placed.parse, InputError)
        or not any("Quoted=Yes" in row.misc for row in placed.parse.rows if not row.head)
    ]
    return passage._replace(sentences=outside or passage.sentences)


def _with_quotations(passage: Passage) -> Passage:
    """Say of each word whether it is quoted, where its own sentence may not show that."""
    text, sentences = passage.veil.text, []
    if len(passage.sentences) < 2 or not (spans := quotations(text)):
        return passage
    for placed in passage.sentences:
        if isinstance(parse := placed.parse, Parse):
            rows, start = [], placed.start
            for row in parse.rows:
                start = max(start, text.find(row.form, start, placed.end))
                note = "Quoted=Yes" if any(start in span for span in spans) else "Quoted=No"
                rows.append(row._replace(misc="|".join(filter(None, (note, row.misc)))))
                start += len(row.form) * text.startswith(row.form, start)
            placed = placed._replace(parse=replace(parse, rows=tuple(rows)))
        sentences.append(placed)
    return passage._replace(sentences=sentences)


def _tokenised(pipeline: Pipeline, veil: Veil) -> Document:
    """A sentence ends only at a mark or an emoji, and not at a comma."""
    text = disguises.plainly(veil.text) if pipeline.lang == "en" else veil.text
    document = pipeline.make_doc(text)
    for before, token in pairwise(document):
        marked = veil.hidden_before(token.idx) or veil.hidden_before(token.idx - 1)
        if (before.text[-1].isalnum() or before.text == ",") and not marked:
            token.is_sent_start = False
    return document


def _parse(
    tokens: Sequence[SpacyToken],
    forms: Sequence[str],
    proofreader: Proofreader,
    source: str = "",
    line: int = 0,
) -> Parse | InputError:
    try:
        return proofreader.mended(spacy_parse(tokens, forms, source, line))
    except InputError as error:
        return error


def _look_again(pipeline: Pipeline, proofreader: Proofreader, passages: Sequence[Passage]) -> None:
    """Where exactly one other reading makes sound clauses, take it."""
    from spacy.tokens import Doc

    trials = [
        (
            Doc(pipeline.vocab, *disguises.disguised(parse, trial)),
            ((number, at), parse, [d.row.id for d in trial]),
        )
        for number, passage in enumerate(passages)
        for at, (parse, _, _) in enumerate(passage.sentences)
        if isinstance(parse, Parse)
        for trial in disguises.hidden_verbs(parse, proofreader)
    ]
    found: dict[tuple[int, int], list[Parse]] = {}
    for document, (place, old, verbs) in pipeline.pipe(trials, as_tuples=True):
        tokens, *others = spacy_sentences(document)
        if not others:
            parse = _parse(
                tokens, [row.form for row in old.rows], proofreader, old.source, old.line
            )
            if isinstance(parse, Parse) and _is_sound(parse, verbs, proofreader):
                found.setdefault(place, []).append(parse)
    for (number, at), (parse, *rivals) in found.items():
        if not rivals:
            sentences = passages[number].sentences
            sentences[at] = sentences[at]._replace(parse=parse)


def _is_sound(parse: Parse, verbs: Sequence[int], proofreader: Proofreader) -> bool:
    root = next(row.id for row in parse.rows if not row.head)
    main = [r for r in parse.rows if r.id == root or (r.head, r.deprel) == (root, "conj")]
    main += [r for r in parse.rows if r.head == root and r.upos == "AUX"]
    sound = {row.id for row in main if "VerbForm=Fin" in row.feats or "VerbForm=Inf" in row.feats}
    subjects = [row.id for row in parse.rows if row.head == root and "nsubj" in row.deprel]
    return bool(subjects) and sound.issuperset(verbs) and not doubt(proofreader, parse, verbs)
