"""Run spaCy over plain text, and again over the sentences whose verb it seems to have missed."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from unparser.draft.draft import Draft
from unparser.errors import UnparserError
from unparser.text.documents import Document, Located, sentences
from unparser.text.doubts import doubts
from unparser.text.english import reparsing
from unparser.text.english.lists import words as listed
from unparser.text.markup import Text
from unparser.text.passages import Passage, Placed, Run, laid_out
from unparser.text.pipelines import Pipeline, borrowed, run_over
from unparser.text.placeholders import is_amount
from unparser.text.proofreading import Proofreader
from unparser.text.prose import Kind, Prose
from unparser.text.wrapping import Wrapping
from unparser.ud.relations import AUXILIARIES

#: What the parser is shown for a literal word: a name in any of its languages, or a number.
_NAME, _AMOUNT = "Alex", "22"
#: No clause ends with one of these.
_UNFINISHED = ("ADP", "AUX", "CCONJ", "DET", "PART", "SCONJ")


class _Sentence(NamedTuple):
    run: Run
    words: Sequence[Located]
    draft: Draft


def parsed(
    pipeline: Pipeline, proofreader: Proofreader, texts: Sequence[Text]
) -> list[list[Passage]]:
    """The paragraphs of each text."""
    wrapping = Wrapping(proofreader.vocabulary, partial(_is_clause, pipeline, proofreader))
    with borrowed(pipeline):
        layouts = [laid_out(text, wrapping) for text in texts]
        runs = [run for _, found in layouts for run in found]
        shown = [_tokenised(pipeline, run) for run in runs]
        documents = run_over(pipeline, (document for document, _ in shown))
        found = []
        for run, document, (_, words) in zip(runs, documents, shown, strict=True):
            if len(document) != len(words):
                raise UnparserError(
                    "this pipeline joins or splits tokens; give the Doc that it makes"
                )
            parsed_words = [
                Located(token, *w[1:]) for token, w in zip(document, words, strict=True)
            ]
            found.append(
                [_Sentence(run, s, run.read(s, proofreader)) for s in sentences(parsed_words)]
            )
        better = _parse_again(pipeline, proofreader, [s for group in found for s in group])
    for run, group in zip(runs, found, strict=True):
        run.add(
            [Placed(better.get(s.draft, s.draft), s.words[0].start, s.words[-1].end) for s in group]
        )
    return [passages for passages, _ in layouts]


def _tokenised(pipeline: Pipeline, run: Run) -> tuple[Document, list[Located]]:
    """A literal word is one token. A sentence ends only at an emoji or a strong mark."""
    prose = run.passage.prose
    text = prose.text[run.start : run.end]
    text = reparsing.normalised(text) if pipeline.lang == "en" else text
    if literals := prose.literals_in(run.start, run.end):
        characters = list(text)
        for span in literals:
            amount = is_amount(prose.text[span.start : span.stop])
            mask = "2" * len(span) if amount else "X".ljust(len(span), "x")
            characters[span.start - run.start : span.stop - run.start] = mask
        text = "".join(characters)
    document, words = pipeline.make_doc(text), []
    for token in document:
        start = run.start + token.idx
        end = start + len(token)
        literal = bool(literals and prose.literals_in(start, end))
        words.append(Located(token, prose.text[start:end], start, literal))
    if literals:
        document = _document(pipeline, words, list(map(_shown, words)))
    for at, (before, word) in enumerate(pairwise(words), 1):
        last = words[at - 2] if at > 1 and before.form in (")", "]") else before
        unfinished = last.literal or last.form[-1].isalnum() or last.form[-1] in ",-/"
        unfinished |= last.form.endswith(("..", "…")) and word.form.islower()
        if unfinished and not _is_parted(prose, before, word):
            document[at].is_sent_start = False
    return document, words


def _shown(word: Located) -> str:
    return (_AMOUNT if is_amount(word.form) else _NAME) if word.literal else str(word.token.text)


def _document(pipeline: Pipeline, words: Sequence[Located], shown: Sequence[str]) -> Document:
    from spacy.tokens import Doc

    spaces = [following.start > word.end for word, following in pairwise(words)]
    return Doc(pipeline.vocab, list(shown), [*spaces, False])


def _is_parted(prose: Prose, before: Located, word: Located) -> bool:
    """Whether an emoji stands between two words, or markup before a capital."""
    start, end = prose.ends[before.end - 1], prose.starts[word.start]
    for piece in prose.between(start, end) if prose.pieces else ():
        seen = prose.raw[piece.start : piece.end]
        if piece.kind is Kind.SPACE and not seen.isascii() and not seen.isspace():
            return True
        if piece.kind is Kind.CLOSE and word.form.istitle():
            return True
    return False


def _is_clause(pipeline: Pipeline, proofreader: Proofreader, text: str) -> bool:
    """Whether the words can be a sentence of their own."""
    [document] = run_over(pipeline, [text])
    root = next((token for token in document if token.head == token), None)
    if root is None or document[-1].pos_ in _UNFINISHED:
        return False
    verbs = [root, *(token for token in root.children if token.dep_.startswith(AUXILIARIES))]
    relations = {token.dep_.partition(":")[0].removesuffix("pass") for token in root.children}
    subject = relations & {"nsubj", "expl"} or proofreader.table.verbs.drops_subject
    first = document[0]
    opened = first.dep_ in ("mark", "cc") or first.tag_[:1] == "W" or "PronType=Rel" in first.morph
    reports = root == document[-1] and root.lemma_ in listed("reporting")
    finite = any("VerbForm=Fin" in verb.morph for verb in verbs)
    return bool(subject and finite and not opened and not reports)


def _parse_again(
    pipeline: Pipeline, proofreader: Proofreader, found: Sequence[_Sentence]
) -> dict[Draft, Draft]:
    """A better draft for each English sentence of which exactly one other reading is sound."""
    trials = (
        [trial for sentence in found for trial in _trials(sentence)]
        if pipeline.lang == "en"
        else []
    )
    documents = (_document(pipeline, sentence.words, shown) for sentence, _, shown in trials)
    readings: dict[Draft, list[Draft]] = {}
    for (old, verbs, _), document in zip(trials, run_over(pipeline, documents), strict=True):
        words = [
            word._replace(token=token) for word, token in zip(old.words, document, strict=True)
        ]
        if len(list(sentences(words))) == 1:
            draft = old.run.read(words, proofreader)
            if _is_sound(draft, verbs, proofreader):
                readings.setdefault(old.draft, []).append(draft)
    return {old: new[0] for old, new in readings.items() if len(new) == 1}


def _trials(sentence: _Sentence) -> Iterator[tuple[_Sentence, list[int], list[str]]]:
    """The ids of the words that may be verbs after all, and the words to show the parser."""
    draft = sentence.draft
    for trial in reparsing.hidden_verbs(draft) if len(draft) == len(sentence.words) > 1 else ():
        pairs = zip(draft.words, sentence.words, strict=True)
        shown = [trial.get(word) or _shown(located) for word, located in pairs]
        yield sentence, [word.position for word in trial], shown


def _is_sound(draft: Draft, verbs: Sequence[int], proofreader: Proofreader) -> bool:
    root = draft.root
    main = [root, *(w for w in root.dependents if w.deprel == "conj" or w.upos == "AUX")]
    sound = {word.position for word in main if word.feats.get("VerbForm") in ("Fin", "Inf")}
    whole = root.child("nsubj") and sound.issuperset(verbs)
    return bool(whole) and not any(doubts(proofreader, draft, verbs))
