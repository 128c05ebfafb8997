"""Run spaCy over plain text, and again over the sentences whose verb it seems to have missed."""

from collections.abc import Sequence
from itertools import pairwise

from unparser.draft.draft import Draft
from unparser.text.documents import Document, spacy_sentences
from unparser.text.doubts import doubt
from unparser.text.english import reparsing
from unparser.text.markup import prose_of
from unparser.text.passages import Passage, Placed, proofread
from unparser.text.pipelines import Pipeline
from unparser.text.proofreading import Proofreader
from unparser.text.prose import Prose


def parsed(
    pipeline: Pipeline,
    proofreader: Proofreader,
    texts: Sequence[str],
    source: str = "",
    first: int = 0,
) -> list[Passage]:
    """`first` is the line of the first text, if they come from a file."""
    all_prose, english = list(map(prose_of, texts)), pipeline.lang == "en"
    passages = []
    # Outside a zone, spaCy keeps every word that it has ever read.
    with pipeline.memory_zone():
        shown = (_tokenised(pipeline, prose) for prose in all_prose)
        for number, (prose, document) in enumerate(
            zip(all_prose, pipeline.pipe(shown), strict=True)
        ):
            place = source, first and first + number
            sentences = []
            for tokens in spacy_sentences(document):
                forms = [prose.text[token.idx : token.idx + len(token)] for token in tokens]
                draft = proofread(tokens, forms, proofreader, *place)
                sentences.append(Placed(draft, tokens[0].idx, tokens[-1].idx + len(tokens[-1])))
            passages.append(Passage(prose, sentences, *place))
        if english:
            _parse_again(pipeline, proofreader, passages)
    return [passage.settled() for passage in passages]


def _tokenised(pipeline: Pipeline, prose: Prose) -> Document:
    """A sentence ends only at a mark or an emoji, and not at a comma."""
    text = reparsing.normalised(prose.text) if pipeline.lang == "en" else prose.text
    document = pipeline.make_doc(text)
    for before, token in pairwise(document):
        marked = prose.raw[
            prose.ends[before.idx + len(before) - 1] : prose.starts[token.idx]
        ].strip()
        if (before.text[-1].isalnum() or before.text == ",") and not marked:
            token.is_sent_start = False
    return document


def _parse_again(pipeline: Pipeline, proofreader: Proofreader, passages: Sequence[Passage]) -> None:
    """Where exactly one other reading makes sound clauses, take it."""
    from spacy.tokens import Doc

    trials = [
        (Doc(pipeline.vocab, *reparsing.substituted(draft, trial)), ((number, at), draft, trial))
        for number, passage in enumerate(passages)
        for at, (draft, _, _) in enumerate(passage.sentences)
        if isinstance(draft, Draft)
        for trial in reparsing.hidden_verbs(draft)
    ]
    found: dict[tuple[int, int], list[Draft]] = {}
    for document, (place, old, trial) in pipeline.pipe(trials, as_tuples=True):
        tokens, *others = spacy_sentences(document)
        if not others:
            forms, verbs = [word.written for word in old.words], [word.position for word in trial]
            draft = proofread(tokens, forms, proofreader, old.parse.source, old.parse.line)
            if isinstance(draft, Draft) and _is_sound(draft, verbs, proofreader):
                found.setdefault(place, []).append(draft)
    for (number, at), (draft, *rivals) in found.items():
        if not rivals:
            sentences = passages[number].sentences
            sentences[at] = sentences[at]._replace(draft=draft)


def _is_sound(draft: Draft, verbs: Sequence[int], proofreader: Proofreader) -> bool:
    root = draft.root
    main = [root, *(w for w in root.dependents if w.deprel == "conj" or w.upos == "AUX")]
    sound = {word.position for word in main if word.feats.get("VerbForm") in ("Fin", "Inf")}
    whole = root.child("nsubj") and sound.issuperset(verbs)
    return bool(whole) and not doubt(proofreader, draft, verbs)
