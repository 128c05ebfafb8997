"""The driver's steps for an edit: try it on a sentence, and fall back on the original."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise

from unparser.draft.draft import BOTH, Draft
from unparser.draft.issue import Inapplicable, Issue, Kind, Refused
from unparser.draft.select import NONE, require_conditions
from unparser.draft.word import DraftWord
from unparser.errors import InputError, UnparserError
from unparser.formats.parse import Parse
from unparser.grammar.forms import settle_forms
from unparser.grammar.gender import COM, FEM, MASC, SWAP
from unparser.grammar.rewrite.analysis import analyse
from unparser.grammar.rewrite.edit import ENTITY, Edit
from unparser.grammar.rewrite.politeness import FORMAL, INFORMAL
from unparser.grammar.rewrite.reference import Paragraph
from unparser.grammar.rewrite.sentence import apply
from unparser.grammar.table import require_value
from unparser.grammar.words import is_finite
from unparser.lexicon.vocabulary import vocabulary_of
from unparser.orthography.spacing import respaced, text_of
from unparser.phrase import Phrase
from unparser.results import CHANGED, FLAGGED, NOT_APPLICABLE, Rewritten, Sentence
from unparser.runtime.grammar import equip, require_table
from unparser.runtime.judge import clashes, judge
from unparser.runtime.model import Model
from unparser.runtime.options import MAX_NBEST_WORDS, Check, Options
from unparser.runtime.parsed import prepared
from unparser.sentence import Realised
from unparser.text import main_clause
from unparser.text.doubts import doubts
from unparser.text.placeholders import is_positional, placeholders
from unparser.text.warnings import warnings
from unparser.ud.features import omit

_NEW_PARAGRAPH = re.compile(r"#?\s*new(par|doc)\b")
_NEED_A_TABLE = ("Aspect", "Polarity", "Voice", "ClauseType", "Definite")
#: Function words are irregular, so a guess at one is seldom a word.
_IRREGULAR = ("PRON", "DET", "AUX")


def require_valid(model: Model, edit: Edit) -> None:
    """Refuse an edit that is misspelt, or that the model cannot make, before any input is read."""
    if not (edit.values or edit.replace):
        raise UnparserError("an edit needs a feature to set, such as Tense=Past")
    for old, new in edit.replace.items():
        if not (old.split() and new.split()) or not (old + new).isprintable():
            raise UnparserError(f"a replacement needs two words or names, not {old!r} and {new!r}")
    if ENTITY in edit.where:
        require_table(model, "picking by entity")
    for name in edit.values:
        if not name[:1].isupper():
            raise UnparserError(f"{name!r} should be a feature, which has a capital")
    require_conditions(omit(edit.values, "Gender") if edit.swaps else edit.values, model.labels)
    require_conditions(omit(edit.where, ENTITY), model.labels)
    for name, value in edit.values.items():
        known = _values_of(model, name)
        if name in _NEED_A_TABLE or name in model.grammar.features:
            require_value(require_table(model, f"an edit of {name}"), name, value)
        elif value not in (*known, NONE):
            choices = f"; choose from: {', '.join(known)}" if known else ""
            raise UnparserError(f"the model's treebank has no {name}={value}{choices}")


def _values_of(model: Model, name: str) -> Sequence[str]:
    """The values that the treebank has for a feature, and those that the grammar table adds."""
    known, table = model.inventory.features.get(name, ()), model.grammar
    if name == "Gender" and table:
        return (MASC, FEM, SWAP) if table.gender.on_nouns else (*dict.fromkeys((*known, COM)), SWAP)
    return (FORMAL, INFORMAL) if name == "Polite" and table.pronouns.polite else known


class Reader:
    """Notes on each sentence in turn whom its words stand for, if the edit needs to know."""

    def __init__(self, model: Model, edit: Edit) -> None:
        things = "Gender" in edit.values or (model.grammar.gender.on_nouns and edit.replace)
        self._model, self._paragraph = model, Paragraph()
        self._needed = bool(things or ENTITY in edit.where)

    def read(self, draft: Draft) -> None:
        if any(_NEW_PARAGRAPH.match(comment) for comment in draft.parse.comments):
            self._paragraph = Paragraph()
        if self._needed:
            draft.referents = self._paragraph.read(_analysed(self._model, draft))


def checked(model: Model, edit: Edit) -> Options:
    """The options for an edit of what a parser gave, which is held against the dictionary."""
    return Options(edit=edit, check=partial(_doubt, model, edit))


def to_edit(model: Model, tree: Parse | Phrase | Sentence) -> Draft:
    """The draft of a sentence that has all its forms. Each word keeps the caller's phrase."""
    sources: Sequence[DraftWord | None] = ()
    if isinstance(tree, Sentence):
        parse = tree._as_parse(tree._draft.parse.comments, {"sent_id": tree.sent_id or 1})
        parse = replace(parse, source=tree._draft.parse.source)
        sources = [tree._draft.word_at(word.node).source for word in tree._realised.words]
    elif isinstance(tree, Phrase):
        assert tree.original
        parse, sources = tree.original.sentence, list(tree)
    else:
        parse = prepared(model, tree)
    if blank := next((row for row in parse.rows if row.is_blank), None):
        message = "this word has no form to rewrite; run realise --format conllu on the tree first"
        raise InputError(message, parse.source, blank.line)
    if not sources:
        return Draft(parse, ordered=True)
    forms = {r.id: s.form for r, s in zip(parse.rows, sources, strict=True) if s and s.form}
    draft = Draft(replace(parse, literals={**parse.literals, **forms}), ordered=True)
    for word, source in zip(draft.words, sources, strict=True):
        word.source = source
    if isinstance(tree, Sentence):  # What was doubtful in building it still is.
        nodes = (tree._draft.word_at(word.node) for word in tree._realised.words)
        twins = dict(zip(nodes, draft.words, strict=True))
        draft.issues = [i._replace(word=i.word and twins.get(i.word)) for i in tree._issues]
    return draft


def attempts(model: Model, original: Draft, edit: Edit, check: Check | None) -> list[Draft]:
    """An edited draft for all the words that are picked, or with `each` one for every word."""
    if not original.referents:  # It stands alone, in no paragraph.
        Reader(model, edit).read(original)
    first = _analysed(model, original)
    chosen = set(edit.picks(first))
    places = [place for place, word in enumerate(first.words) if word in chosen]
    if issue := _fault_of_picks(first, edit, len(places)):
        first.issues.append(issue)
        return [first]
    groups = [[place] for place in places] if edit.each and places else [places]
    drafts = [first, *(_analysed(model, original) for _ in groups[1:])]
    for draft, group in zip(drafts, groups, strict=True):
        _attempt(original, draft, edit, [draft.words[place] for place in group], check)
    return [draft for draft in drafts if draft.abandoned != "inapplicable"] or drafts[:1]


def _fault_of_picks(draft: Draft, edit: Edit, count: int) -> Issue[DraftWord] | None:
    """The reason not to try an edit that picks no word, or too many."""
    if not (count or edit.replace):
        wanted = " and ".join(f"{key}={value}" for key, value in edit.where.items())
        return Issue("inapplicable", None, f"no word has {wanted or 'a gender'}")
    if edit.each and count > (most := MAX_NBEST_WORDS // len(draft)):
        message = f"{count} words are picked, and the limit for each in this sentence is {most}"
        return Issue("refused", None, message)
    return None


def _attempt(
    original: Draft, draft: Draft, edit: Edit, picked: list[DraftWord], check: Check | None
) -> None:
    """Edit a draft, or leave as its only issue the reason why that cannot be done."""
    try:
        touched = _apply(draft, edit, picked)
        if check and (issue := check(original, draft, touched)):
            if issue.kind == "refused":
                raise Refused(issue.message)
            draft.issues.append(issue)
    except (Inapplicable, Refused) as reason:
        kind: Kind = "refused" if isinstance(reason, Refused) else "inapplicable"
        draft.issues = [Issue(kind, next(iter(picked), None), str(reason))]


def outcome(
    model: Model,
    original: Draft,
    draft: Draft,
    written: Sequence[Realised] | None,
    edit: Edit,
    *place: int,
) -> Rewritten:
    """The edited sentence if it is sound, or else the original with the reason."""
    text, gaps = text_of(original.parse)
    issues, sentence = draft.issues, None
    status = FLAGGED if draft.abandoned == "refused" else NOT_APPLICABLE
    if written:
        sentence = replace(written[0], tokens=respaced(draft, written[0].tokens, gaps))
        status, issues = _verdict(model, draft, sentence, edit)
        if status == CHANGED and str(sentence) == text:
            status = NOT_APPLICABLE
            issues = [Issue("inapplicable", None, "the edit has no effect on the text")]
        elif status == CHANGED and placeholders(text) != placeholders(str(sentence)):
            status, issues = (
                FLAGGED,
                [Issue("refused", None, "the edit would change a placeholder")],
            )
    if sentence and status == CHANGED:
        result = Rewritten(draft, sentence, [*original.issues, *issues], *place)
    else:
        result = Rewritten(original, None, [*original.issues, *issues], *place)
    result.original, result.status = text, status
    return result


def _doubt(
    model: Model, edit: Edit, original: Draft, edited: Draft, ids: frozenset[int]
) -> Issue[DraftWord] | None:
    if not vocabulary_of(model.pipeline.inflector):
        return None
    original.table, original.vocabulary = model.grammar, model.proofreader.vocabulary
    of_main_clause = () if edit.picks_words else main_clause.doubts(original)
    if reason := next(chain(doubts(model.proofreader, original, ids), of_main_clause), None):
        return Issue("refused", None, f"the parse is in doubt: {reason}")
    signs = [*model.proofreader.repairs.warnings(original, edited, edit)]
    if reason := next(warnings(original, ids), None):
        return Issue("doubt", None, f"the parse may be wrong: {reason}")
    return Issue("doubt", None, signs[0]) if signs and not edited.issues else None


def _analysed(model: Model, original: Draft) -> Draft:
    """A draft of its own for one attempt, with the features that the parse left out."""
    draft = Draft(original.parse, keep=BOTH, xpos=model.meta["xpos"])
    if original.has_words:
        for word, twin in zip(original.words, draft.words, strict=True):
            twin.source = word.source
    draft.referents = original.referents
    equip(model, draft)
    analyse(draft)
    return draft


def _apply(draft: Draft, edit: Edit, picked: Sequence[DraftWord]) -> frozenset[int]:
    """Make the edit, and give the ids of the words that it relies on."""
    before = list(draft.words)
    apply(draft, edit, picked)
    settle_forms(draft)
    if fixed := next((word for word in before if word.stale and word.form is not None), None):
        raise Refused(f"{fixed!r} cannot be written in another form")
    slots = [word for word in draft.words if is_positional(word.written)]
    if any(first.position > second.position for first, second in pairwise(slots)):
        draft.flag("doubt", slots[0], "the placeholders have changed places, so their values must")
    if list(edit.values) == ["Gender"] and not any(w.stale and is_finite(w) for w in before):
        # Words show their gender by their form. Only `her` relies on its analysis.
        return frozenset(w.given.id for w in before if w.stale and "Poss" in w.feats)
    kept = set(draft.words) - draft.consulted
    return frozenset(word.given.id for word in before if word.stale or word not in kept)


def _verdict(
    model: Model, draft: Draft, sentence: Realised, edit: Edit
) -> tuple[str, list[Issue[DraftWord]]]:
    """An edit is flagged if a new form is not what was asked for, or is not to be trusted."""
    found = list(judge(model.pipeline, draft, sentence, guesses=True))
    faults = [
        issue
        for issue in found
        if issue.kind == "unmet"
        or (issue.kind == "guess" and issue.word and issue.word.upos in _IRREGULAR)
    ]
    if not faults and edit.agree and not model.grammar:
        # Only a grammar table can take away an article that a noun's new form rules out.
        forms, inflector = {n: form for form, n in sentence.words}, model.pipeline.inflector
        for head in sorted(draft.request.constraints.edited):
            faults += clashes(draft, forms, head, inflector)
    guessed = edit.attested and any(issue.kind == "guess" for issue in found)
    return FLAGGED if faults or guessed else CHANGED, faults or [*draft.issues, *found]
