"""Run spaCy over plain text, and again over the sentences whose verb it seems to have missed."""

from collections.abc import Sequence
from itertools import pairwise

from unparser.formats.parse import Parse
from unparser.text.documents import Document, spacy_sentences
from unparser.text.doubts import doubt
from unparser.text.english import disguises
from unparser.text.passages import Passage, Placed, proofread, with_quotations
from unparser.text.pipelines import Pipeline
from unparser.text.proofreading import Proofreader
from unparser.text.veil import Veil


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
                parse = proofread(tokens, forms, proofreader, *place)
                sentences.append(Placed(parse, tokens[0].idx, tokens[-1].idx + len(tokens[-1])))
            passages.append(Passage(veil, sentences, *place))
        if english:
            _look_again(pipeline, proofreader, passages)
    return list(map(with_quotations, passages))


def _tokenised(pipeline: Pipeline, veil: Veil) -> Document:
    """A sentence ends only at a mark or an emoji, and not at a comma."""
    text = disguises.plainly(veil.text) if pipeline.lang == "en" else veil.text
    document = pipeline.make_doc(text)
    for before, token in pairwise(document):
        marked = veil.hidden_before(token.idx) or veil.hidden_before(token.idx - 1)
        if (before.text[-1].isalnum() or before.text == ",") and not marked:
            token.is_sent_start = False
    return document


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
            parse = proofread(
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
